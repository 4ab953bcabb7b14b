#pragma once

#include "game/league/cpu/rehearsal.h"

namespace game::league {

/// What the CPU expects if nobody but its partner touches the ball.
struct Forecast {
    Forecast(const Rehearsal& from, int foresightTicks);

    /// The first point of the path that a kart might reach, or else the last.
    int ticksToReach(const Kart& kart, int fromTicks = 0) const;

    Rehearsal start;
    bool ballAtRest = false;
    std::vector<Vec2> path; ///< Of the ball, a point a tick, up to a goal or the end of its foresight.
    int partnerTicks = 0;   ///< Until its partner has played the ball, or 0 if it is not going to.
    int ownTicks = 0;
    int opponentTicks = 0;
};

} // namespace game::league
