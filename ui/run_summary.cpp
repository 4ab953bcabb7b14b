#include "ui/run_summary.h"

namespace ui {

Category categoryOf(const game::Setup& setup, Assists assists)
{
    return {.mode = setup.mode,
            .entry = setup.entry,
            .stage = setup.firstStage,
            .difficulty = setup.difficulty,
            .players = setup.players,
            .seed = setup.mode == game::ModeId::Daily ? setup.seed : 0,
            .assisted = assists.any()};
}

bool RunSummary::outranks(const RunSummary& other) const
{
    return result.score != other.result.score ? result.score > other.result.score : date < other.date;
}

std::optional<RunSummary> bestOf(const QList<RunSummary>& runs, const Category& category)
{
    std::optional<RunSummary> best;
    for (const RunSummary& run : runs) {
        if (run.ranked() && run.category() == category && (!best || run.outranks(*best))) {
            best = run;
        }
    }
    return best;
}

LeagueRecord leagueRecordOf(const QList<RunSummary>& runs, game::Difficulty level, bool assisted)
{
    const Category category{.mode = game::ModeId::League, .difficulty = level, .assisted = assisted};
    LeagueRecord record;
    for (const RunSummary& run : runs) {
        if (run.result.over() && run.category() == category) {
            ++(run.result.outcome == game::Outcome::PlayerWins ? record.wins : record.losses);
            record.goalsFor += static_cast<int>(run.result.score);
            record.goalsAgainst += static_cast<int>(run.result.rivalScore);
        }
    }
    return record;
}

} // namespace ui
