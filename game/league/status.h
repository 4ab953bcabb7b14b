#pragma once

#include "game/core/input.h"

#include <array>
#include <cstdint>

namespace game::league {

inline constexpr int teamCount = 2;
inline constexpr int countdownBeats = 3;

enum class Phase : std::uint8_t { Countdown, Play, Goal, GoalReplay };

struct SideStatus {
    int goals = 0;
    int shots = 0;
    int saves = 0;
    int possessionPercent = 50;
    float boost = 1; ///< What is left in the meter, from 0 to 1.
    float speed = 0; ///< From 0 at rest to 1 flat out.
    bool boosting = false;
};

/// Side 0 is the bird, who defends the left goal. Side 1 is the pig.
struct Status {
    Phase phase = Phase::Countdown;
    int countdown = 0; ///< 3, 2 or 1 in Phase::Countdown.
    int seconds = 0;   ///< Of open play.
    int lastScorer = 0;
    std::array<SideStatus, teamCount> sides;
};

} // namespace game::league
