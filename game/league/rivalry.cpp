#include "game/league/rivalry.h"

#include "game/league/options.h"

#include <set>

namespace game::league {

namespace {

/// The names in the first seat's team, and those in the other.
using Sides = std::array<std::multiset<std::string>, teamCount>;

Sides sidesOf(const RunSummary& run)
{
    Sides sides;
    for (int seat = 0; seat < run.setup.players; ++seat) {
        sides[run.setup.seats[seat].team == run.setup.seats[0].team ? 0 : 1].insert(
            seat < std::ssize(run.seatNames) ? run.seatNames[seat] : std::string());
    }
    return sides;
}

} // namespace

MatchRecord seriesAfter(const Setup& setup, const Result& result)
{
    const bool won = result.outcome == Outcome::PlayerWins && result.score > result.rivalScore;
    const bool lost = !won && result.over() && result.outcome != Outcome::FinalScore;
    return {std::min(setup.get(seriesWinsOption) + (won ? 1 : 0), seriesWinsOption.highest),
            std::min(setup.get(seriesLossesOption) + (lost ? 1 : 0), seriesLossesOption.highest)};
}

Setup rematchOf(const Setup& setup, const Result& result)
{
    const MatchRecord series = seriesAfter(setup, result);
    Setup rematch = withSidesSwapped(setup);
    rematch.set(seriesWinsOption, series.wins);
    rematch.set(seriesLossesOption, series.losses);
    return rematch;
}

std::optional<MatchRecord> recordBetween(std::span<const RunSummary> runs, const RunSummary& match)
{
    const Sides wanted = sidesOf(match);
    if (wanted[1].empty() || wanted[0].contains({}) || wanted[1].contains({}) || wanted[0] == wanted[1]) {
        return std::nullopt;
    }
    MatchRecord record;
    for (const RunSummary& run : runs) {
        if (run.setup.mode != match.setup.mode || run.seatNames.size() < teamCount ||
            run.result.outcome != Outcome::PlayerWins || !counts(run)) {
            continue;
        }
        const Sides sides = sidesOf(run);
        if (std::ranges::is_permutation(sides, wanted)) {
            const auto [own, other] = sides == wanted ? std::pair(run.result.score, run.result.rivalScore)
                                                      : std::pair(run.result.rivalScore, run.result.score);
            ++(own > other ? record.wins : record.losses);
            record.goalsFor += static_cast<int>(own);
            record.goalsAgainst += static_cast<int>(other);
        }
    }
    return record;
}

} // namespace game::league
