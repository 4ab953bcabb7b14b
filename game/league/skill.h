#pragma once

#include "game/core/ticks.h"
#include "game/run/setup.h"

#include <algorithm>
#include <array>

namespace game::league {

/// What sets the levels of the CPU apart. It is no part of the rules, since replays hold the CPU's inputs.
struct Skill {
    int reactionTicks = 0;  ///< From a look at the match to the first key that answers it, on average.
    int foresightTicks = 0; ///< How far ahead it can meet the ball.
    int ideas = 0;          ///< How many plans it tries after each look.
    float misjudgement = 0; ///< Its largest error in the ball's velocity, as a share of its speed.
    float highestBall = 0;  ///< Above the floor. It waits for a higher one to come down.
    bool boosts = false;
    bool flies = false;
};

constexpr Skill skillOf(Difficulty difficulty)
{
    constexpr std::array<Skill, 3> skills{{
        {.reactionTicks = 24, .foresightTicks = 45, .ideas = 5, .misjudgement = 0.1F, .highestBall = 120},
        {.reactionTicks = 17,
         .foresightTicks = 75,
         .ideas = 7,
         .misjudgement = 0.1F,
         .highestBall = 170,
         .boosts = true},
        {.reactionTicks = 8,
         .foresightTicks = 75,
         .ideas = 14,
         .highestBall = 340,
         .boosts = true,
         .flies = true},
    }};
    return skills[static_cast<int>(std::min(difficulty, Difficulty::Hard))];
}

} // namespace game::league
