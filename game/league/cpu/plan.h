#pragma once

#include "game/league/kart.h"

#include <limits>

namespace game::league {

/// One move of the CPU: drive to a spot, wait there, and then charge, with jumps and boost on cue.
/// Its times are ticks of the CPU's own clock.
struct Plan {
    static constexpr int never = std::numeric_limits<int>::max() / 2;
    static constexpr int graceTicks = 6;         ///< By which it may be late for the ball.
    static constexpr int followThroughTicks = 8; ///< In which the kart may touch the ball again.

    float spotX = 0;
    bool hurry = false; ///< Boost on the way to the spot.
    int chargeTick = never;
    float chargeWay = 0; ///< -1 is left, 1 is right, and 0 lets go of the keys.
    int jumpTick = never;
    int airJumpTick = never;
    float flipWay = 0; ///< Makes the jump in the air a flip to the left or right.
    int boostTick = never;
    int climbTicks = 0;    ///< For how long the first jump is held, which raises the nose.
    int meetTick = never;  ///< When it should have met the ball. A plan that only takes up a spot has none.
    bool dribbles = false; ///< It goes on after the first touch, up to meetTick.

    bool playsBall() const { return meetTick != never; }
};

/// What a driver is doing, and what it will do once it has reacted to its last look.
struct Intent {
    Plan current;
    int switchTick = 0;
    Plan next;
    float worth = 0; ///< Of `next`, as it judged it.

    const Plan& at(int tick) const { return tick < switchTick ? current : next; }
};

/// The keys that a plan holds at a tick, given those that it held at the tick before. It pushes the
/// stick as far as `pace`.
Input keysFor(const Plan& plan, int tick, const Kart& kart, Input before, float pace);

} // namespace game::league
