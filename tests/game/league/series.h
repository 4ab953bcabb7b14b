#pragma once

#include "game/league/options.h"
#include "tests/game/league/drivers.h"

namespace game::league::trial {

inline constexpr std::array allArenas{ArenaId::Stadium, ArenaId::Hoops, ArenaId::Volley, ArenaId::Moon};

/// The usual match under the newest rules.
Setup matchIn(ArenaId arena, int teamSize = 1);

/// How the first of two entrants fared over several matches.
struct Series {
    int matches = 0;
    int wins = 0;
    int leftWins = 0; ///< By whoever had team 0.
    int scored = 0;
    int conceded = 0;
    int ownGoals = 0;         ///< Of those that it conceded.
    int quickGoals = 0;       ///< By either team, within three seconds of a kick-off.
    int passes = 0;           ///< Touches that follow one by the partner.
    std::vector<int> seconds; ///< Of each match, kick-offs and replays included, shortest first.

    // Of its first kart, in open play.
    int playTicks = 0;
    Habits habits;
    double upfieldSum = 0;

    int medianSeconds() const { return seconds[seconds.size() / 2]; }
    double meanUpfield() const { return upfieldSum / playTicks; }
    double perMinute(float count) const { return 3600.0 * count / playTicks; }
};

/// Each entrant fills one team. Match n has seed n, and they swap ends after each. A match that lasts 20
/// minutes is won by neither.
Series playSeries(const Setup& match, const Entrant& first, const Entrant& second, int matches);

} // namespace game::league::trial
