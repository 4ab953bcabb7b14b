#pragma once

#include "game/core/geometry.h"
#include "game/core/ticks.h"
#include "game/run/setup.h"

#include <array>

namespace game::classic {

/// Lengths are in field units, and speeds in units a tick.
struct Tuning {
    Vec2 birdSize{64, 64};
    float birdStartAboveBottom = 50;
    float birdSpeed = perTick(300);

    Vec2 pigSize{62, 48};
    int pigIntervalTicks = ticksIn(0.5);
    float pigSpeed = perTick(180);

    Vec2 shotSize{10, 20};
    int shotIntervalTicks = ticksIn(0.3);
    float shotSpeed = perTick(600);

    float hitBoxShare = 0.75F; ///< Of a bird's or a pig's size: an eighth is inset on each side.
    int pointsPerKill = 10;
};

/// One for each version of the rules. Classic has no pieces besides these numbers.
inline constexpr std::array rulesets{Tuning{}};

} // namespace game::classic
