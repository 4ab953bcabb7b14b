#include "game/run/ranking.h"

#include "game/run/mode_description.h"

#include <algorithm>

namespace game {

namespace {

bool countsIn(const RunSummary& run, const Category& category)
{
    return run.setup.mode == category.setup.mode && counts(run) && categoryOf(run) == category;
}

} // namespace

Category categoryOf(const Setup& setup, Assists assists)
{
    const ModeDescription& mode = describe(setup.mode);
    Category category{mode.rankedAs(setup), assists.any(), assists.takenOver};
    category.setup.seed = mode.ranking() == Ranking::BySeed ? setup.seed : 0;
    return category;
}

bool counts(const RunSummary& run)
{
    return run.result.over() && !run.copy && !run.assists.takenOver && describe(run.setup.mode).hadPlay(run);
}

bool isRanked(const RunSummary& run)
{
    return counts(run) && describe(run.setup.mode).ranking() != Ranking::ByWins;
}

bool outranks(const RunSummary& run, const RunSummary& other)
{
    return run.result.score != other.result.score ? run.result.score > other.result.score
                                                  : run.date < other.date;
}

bool isSameRun(const RunSummary& run, const RunSummary& other)
{
    return run.date == other.date && run.ticks == other.ticks && run.result == other.result &&
           run.assists == other.assists && run.setup == other.setup;
}

RunSummaries rankingOf(std::span<const RunSummary> runs, const Category& category)
{
    RunSummaries ranking;
    std::ranges::copy_if(runs, std::back_inserter(ranking),
                         [&](const RunSummary& run) { return countsIn(run, category) && isRanked(run); });
    std::ranges::sort(ranking, outranks);
    return ranking;
}

std::optional<RunSummary> bestOf(std::span<const RunSummary> runs, const Category& category)
{
    const RunSummary* best = nullptr;
    for (const RunSummary& run : runs) {
        if ((!best || outranks(run, *best)) && countsIn(run, category) && isRanked(run)) {
            best = &run;
        }
    }
    return best ? std::optional(*best) : std::nullopt;
}

std::optional<RunSummary> ghostFor(std::span<const RunSummary> runs, const Setup& setup)
{
    const auto unassisted = bestOf(runs, categoryOf(setup));
    return unassisted ? unassisted : bestOf(runs, categoryOf(setup, {.slowed = true}));
}

std::optional<Standing> standingOf(const RunSummary& run, std::span<const RunSummary> runs)
{
    if (!isRanked(run)) {
        return std::nullopt;
    }
    const Category category = categoryOf(run);
    Standing standing;
    for (const RunSummary& other : runs) {
        if (countsIn(other, category) && !isSameRun(run, other)) {
            ++standing.runs;
            standing.place += outranks(run, other) ? 0 : 1;
            standing.bestOfOthers = std::max(standing.bestOfOthers.value_or(0), other.result.score);
        }
    }
    return standing;
}

MatchRecord matchRecordOf(std::span<const RunSummary> runs, const Category& category)
{
    MatchRecord record;
    for (const RunSummary& run : runs) {
        if (countsIn(run, category)) {
            ++(run.result.outcome == Outcome::PlayerWins ? record.wins : record.losses);
            record.goalsFor += static_cast<int>(run.result.score);
            record.goalsAgainst += static_cast<int>(run.result.rivalScore);
        }
    }
    return record;
}

} // namespace game
