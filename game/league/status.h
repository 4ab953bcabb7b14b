#pragma once

#include "game/league/teams.h"

#include <optional>

namespace game::league {

inline constexpr int countdownBeats = 3;
inline constexpr int attemptCount = 5; ///< In each drill.

// Checksums hold this enum by number: append, and never reorder.
enum class Phase : std::uint8_t {
    Countdown,
    Play,
    Goal,
    GoalReplay,
    Whistle, ///< Play has stopped without a goal: at full time, or after an attempt of a drill.
};

/// The medal of a drill.
enum class Grade : std::uint8_t { None, Bronze, Silver, Gold };

struct TeamStatus {
    int goals = 0; ///< Its head start, the goals of its karts, and the other team's own goals.
    int shots = 0;
    int saves = 0;
    int possessionPercent = 50;
    int ownGoals = 0; ///< That it put into its own goal.
    int headStart = 0;
    bool matchPoint = false; ///< Its next goal wins.
};

struct KartStatus {
    int team = 0;
    int goals = 0;
    float boost = 1; ///< What is left in the meter, from 0 to 1.
    float speed = 0; ///< From 0 at rest to 1 flat out.
    bool boosting = false;
};

struct Goal {
    int team = 0; ///< That it counts for.
    int seat = 0; ///< Of the scorer, who is in the other team if it is an own goal.
    bool ownGoal = false;
};

struct DrillStatus {
    int attemptsMade = 0;
    std::array<bool, attemptCount> passed{};
    int ticksLeft = 0;   ///< In this attempt.
    float featShare = 0; ///< How much of the drill's feat is done in this attempt, from 0 to 1.
    Grade grade = Grade::None;
};

struct Status {
    Phase phase = Phase::Countdown;
    int countdown = 0; ///< 3, 2 or 1 in Phase::Countdown.
    int seconds = 0;   ///< Since the start, kick-offs and replays included: the length that lists show too.
    std::optional<int> secondsLeft; ///< On the clock, if there is one. It runs in open play only.
    bool goldenGoal = false;
    Goal lastGoal;
    std::array<TeamStatus, teamCount> teams;
    int kartCount = 0;
    std::array<KartStatus, maxKarts> karts; ///< By seat.
    std::optional<DrillStatus> drill;
};

} // namespace game::league
