#pragma once

#include "game/league/cpu/habits.h"
#include "game/league/rivals.h"
#include "game/run/setup.h"

namespace game::league {

/// How well the CPU plays, and in what style. It is no part of the rules, since replays hold the CPU's
/// inputs.
struct Skill {
    int reactionTicks = 0;  ///< From a look at the match to the first key that answers it, on average.
    int foresightTicks = 0; ///< How far ahead it can meet the ball.
    int ideas = 0;          ///< How many plans it tries after each look.
    float misjudgement = 0; ///< Its largest error in the ball's velocity, as a share of its speed.
    float pace = 1;         ///< How far it pushes the stick.
    float highestBall = 0;  ///< Above the floor. It waits for a higher one to come down.

    // The share of its ideas that have each of these.
    float backwardShare = 0; ///< A charge toward its own goal, to get under the ball.
    float boostShare = 0;
    float flightShare = 0;
    float flipShare = 0;

    bool cooperates = true;
    float guardGap = 300; ///< How far it stays behind a ball that an opponent might reach first,
    float stalkGap = 120; ///< and behind one that is its own.
    float goalGap = 60;   ///< How near to its own wall it retreats.
    float caution = 1;    ///< How much it minds leaving its goal open.
    float idleCost = 150; ///< How much it minds leaving the ball alone.
    Habits likes;
};

Skill skillOf(Difficulty difficulty, ArenaId arena, Rival rival = Rival::None);

} // namespace game::league
