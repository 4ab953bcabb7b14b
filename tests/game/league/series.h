#pragma once

#include "tests/game/league/drivers.h"

namespace game::league::trial {

/// How the first of two entrants fared over several matches.
struct Series {
    int matches = 0;
    int wins = 0;
    int leftWins = 0; ///< By whoever had side 0.
    int scored = 0;
    int conceded = 0;
    int concededLastTouch = 0; ///< Goals against it that it touched last, failed saves included.
    int ownGoals = 0;          ///< Those of them that were not going in before it touched the ball.
    int shots = 0;
    int saves = 0;
    int touches = 0;
    int flyingTouches = 0; ///< Made higher than two jumps can lift a kart.
    int inputChanges = 0;
    std::int64_t playTicks = 0;
    std::vector<int> seconds; ///< Of each match, kick-offs and replays included, shortest first.

    int medianSeconds() const { return seconds[seconds.size() / 2]; }
    double inputChangesPerSecond() const { return 1.0 * inputChanges * ticksPerSecond / playTicks; }
};

/// Match n has seed n, and the entrants swap sides after each. One that lasts 20 minutes is won by neither.
Series playSeries(const Entrant& first, const Entrant& second, int matches);

} // namespace game::league::trial
