#pragma once

#include "game/run/ranking.h"

namespace game::league {

// The matches that the first seat's team has won and lost in a row of rematches, before this one.
inline constexpr Option seriesWinsOption{.key = "series-wins", .highest = 999, .sinceRules = 2};
inline constexpr Option seriesLossesOption{.key = "series-losses", .highest = 999, .sinceRules = 2};

/// The series with a match that has ended like this.
MatchRecord seriesAfter(const Setup& setup, const Result& result);
/// The next match of the series, with the teams at the other ends.
Setup rematchOf(const Setup& setup, const Result& result);
/// All matches between the same names as in `match`, as its first seat's team sees them. Nothing if a name is
/// missing, or one team has no person.
std::optional<MatchRecord> recordBetween(std::span<const RunSummary> runs, const RunSummary& match);

} // namespace game::league
