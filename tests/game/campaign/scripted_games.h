#pragma once

#include "game/campaign/stage_director.h"
#include "game/daily/director.h"
#include "tests/game/campaign/trials.h"

#include <QList>

namespace game::campaign {

/// Folds in all of a game, as played at random by birds that never run out of lives.
inline void addGame(Checksum& sum, World world, Director& director, int mostTicks)
{
    Random random(7);
    Inputs inputs{};
    while (director.outcome() == Outcome::Undecided && world.tick < mostTicks) {
        for (Bird& bird : world.birds) {
            bird.lives = std::max(bird.lives, 2);
            if (Input& input = inputs.at(bird.player); world.tick % 20 == 0) {
                input = {static_cast<std::int8_t>(random.below(255) - 127),
                         static_cast<std::int8_t>(random.below(255) - 120)};
                input.hold(InputButton::Fire, random.chance(0.8F));
                input.hold(InputButton::Focus, random.chance(0.3F));
                input.hold(InputButton::Bomb, random.chance(0.01F));
                input.hold(InputButton::Special);
            }
        }
        director.step(world);
        world.step(inputs);
        world.events.clear();
        if (world.tick % ticksPerSecond == 0) {
            Checksum now;
            world.addTo(now);
            sum.add(now.value());
        }
    }
}

/// One number for each stage, over all difficulties, and one for Daily if it has that version.
inline QList<std::uint32_t> fingerprintsOf(int version)
{
    QList<std::uint32_t> prints;
    const Ruleset& rules = rulesetOf(version);
    for (int stage = 0; stage < std::ssize(rules.stages); ++stage) {
        Checksum sum;
        for (const Difficulty difficulty : allDifficulties) {
            Setup setup{ModeId::Campaign, difficulty, 1, Entry::Practice, stage, 1, version};
            setup.players = 1 + (static_cast<int>(difficulty) + stage) % 2;
            for (int player = 0; player < setup.players; ++player) {
                setup.seats.at(player).character = (stage + player) % std::ssize(rules.tuning.birds);
            }
            StageDirector director(rules, setup);
            addGame(sum, World(rules.tuning, setup), director, endlessTicks);
        }
        prints << sum.value();
    }
    if (version > std::ssize(daily::rulesets)) {
        return prints;
    }
    Checksum sum;
    const daily::Ruleset& days = daily::rulesetOf(version);
    for (int seed = 1; seed <= std::ssize(days.twists); ++seed) {
        daily::Director director(days, seed);
        addGame(sum, World(days.twistFor(seed).tuning, dailyOf(seed)), director, ticksIn(600));
    }
    return prints << sum.value();
}

/// The bird cannot be hurt meanwhile.
template <typename Done>
Events flyUntil(Shooter& game, Input input, Done done)
{
    Events events;
    while (!done(game.status()) && !game.result().over()) {
        game.world().birds.front().safeTicks = 2;
        game.step({input}, events);
    }
    return events;
}

/// A practised phase of the Baron, as it begins.
inline Shooter baronIn(BossPhaseId phase)
{
    Setup setup = practiceOf(0, campaignOn(Difficulty::Normal, 1), Target::Boss);
    setup.set(phaseOption, static_cast<int>(phase));
    Shooter game = shooterOf(setup);
    flyUntil(game, {}, [](const Status& status) { return status.phase == Phase::Boss; });
    return game;
}

/// The milestones of a game that the autopilot plays to its end.
inline Progress progressOf(const Setup& setup)
{
    Progress reached;
    Mode game = startGame(setup);
    const Pilot pilot = pilotFor(setup, 0);
    for (Events events; !game.result().over(); events.clear()) {
        game.step({pilot(game)}, events);
        describe(setup.mode).noteProgress(setup, game, events, reached);
    }
    return reached;
}

} // namespace game::campaign
