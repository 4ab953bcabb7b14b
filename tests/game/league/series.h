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
    int ownGoals = 0; ///< Goals against it that it touched last, and that were not going in before.
    int touches = 0;
    int flyingTouches = 0;    ///< Made higher than two jumps can lift a kart.
    std::vector<int> seconds; ///< Of each match, kick-offs and replays included, shortest first.

    int medianSeconds() const { return seconds[seconds.size() / 2]; }
};

/// Match n has seed n, and the entrants swap sides after each. One that lasts 20 minutes is won by neither.
Series playSeries(const Entrant& first, const Entrant& second, int matches);

} // namespace game::league::trial
