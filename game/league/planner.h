#pragma once

#include "game/league/plan.h"
#include "game/league/skill.h"
#include "game/league/world.h"

#include <vector>

namespace game::league {

/// A world as one side imagines it. Its own kart follows a plan, and the rival lets go of the keys.
struct Daydream {
    World world;
    int side = 0;
    int tick = 0;
    Input keys;

    Impacts follow(const Plan& plan, const Tuning& tuning);
};

/// Finds a good plan by thinking up several and playing each out with the real physics.
class Planner {
public:
    Planner(const Daydream& start, const Skill& skill, const Tuning& tuning, Random& random);

    /// Keeps to `current` unless it finds something clearly better.
    Plan bestPlan(const Plan& current);

private:
    Plan guardPlan() const;
    Plan freshPlan();
    Plan variationOf(Plan plan);
    void addJumps(Plan& plan, float rise);
    float worthOf(const Plan& plan) const;
    float worthOf(const World& world) const;
    int ticksToReach(const Kart& kart) const;

    const Daydream& m_start;
    const Skill& m_skill;
    const Tuning& m_tuning;
    Random& m_random;
    std::vector<Vec2> m_path; ///< Of the ball if nobody touches it, a point a tick, up to a goal.
    int m_ownTicks = 0;       ///< To the first point of the path that it could reach.
    int m_rivalTicks = 0;
};

} // namespace game::league
