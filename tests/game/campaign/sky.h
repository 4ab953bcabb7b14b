#pragma once

#include "tests/game/campaign/trials.h"

namespace game::campaign {

inline Setup forTwo(Setup setup = campaignOn(Difficulty::Normal, 1))
{
    setup.players = 2;
    return setup;
}

/// An empty sky, to put things in.
struct Sky : World {
    explicit Sky(const Setup& setup = campaignOn(Difficulty::Normal, 1))
        : World(rulesetOf(setup.rules).tuning, setup)
    {
    }

    void step(const Inputs& inputs, Events& raised)
    {
        World::step(inputs);
        raised.insert(raised.end(), events.begin(), events.end());
        events.clear();
    }

    /// A bullet that falls past a bird at a distance to its side.
    void shootAt(const Bird& target, float aside = 0)
    {
        bullets.push_back({.at = target.at + Vec2{aside, -30}, .velocity = {0, 3}});
    }

    void hang(const EnemyKind& kind, Vec2 at)
    {
        Enemy enemy = newEnemy(kind, at);
        enemy.velocity = {};
        send(*this, enemy);
    }

    Bird& bird = birds.front();
};

} // namespace game::campaign
