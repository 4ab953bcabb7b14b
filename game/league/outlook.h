#pragma once

#include "game/league/plan.h"
#include "game/league/world.h"

#include <vector>

namespace game::league {

/// A world as one side imagines it. Its own kart follows a plan, and the rival lets go of the keys.
struct Daydream {
    const Tuning* tuning = nullptr;
    World world;
    int side = 0;
    int tick = 0;
    Input keys;

    /// Imagines one tick. Returns whether its kart touched the ball.
    bool follow(const Plan& plan);

    const Kart& kart() const { return world.karts[side]; }
    const Kart& rival() const { return world.karts[rivalOf(side)]; }
    /// How far a point lies beyond the middle, toward the rival's goal.
    float upfield(Vec2 point) const { return (point.x - middleX) * attackDirection(side); }
};

/// What the CPU expects if nobody touches the ball.
struct Outlook {
    Outlook(const Daydream& from, int foresightTicks);

    Daydream start;
    bool ballAtRest = false;
    std::vector<Vec2> path; ///< Of the ball, a point a tick, up to a goal or the end of its foresight.
    int ownTicks = 0;       ///< The first point of the path that it might reach, or else the last.
    int rivalTicks = 0;
};

/// A rough and hopeful guess.
bool mightReach(const Kart& kart, Vec2 ball, int ticks);

} // namespace game::league
