#pragma once

#include "game/run/run_summary.h"

#include <optional>
#include <span>

namespace game {

/// Runs are compared only within one of these, so versions of the rules never mix.
struct Category {
    Setup setup; ///< With only what sets it apart.
    bool assisted = false;
    bool takenOver = false;

    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 takes the implied 0 for a pointer.
    friend auto operator<=>(const Category&, const Category&) = default;
};

Category categoryOf(const Setup& setup, Assists assists = {});
inline Category categoryOf(const RunSummary& run)
{
    return categoryOf(run.setup, run.assists);
}

/// Whether a run is finished, had play in it, was played from its start, and is no copy of another.
bool counts(const RunSummary& run);
/// Whether it also competes for a best score.
bool isRanked(const RunSummary& run);
/// The higher score wins, and then the earlier run.
bool outranks(const RunSummary& run, const RunSummary& other);
/// Files with the same run differ at most in their paths and names.
bool isSameRun(const RunSummary& run, const RunSummary& other);

/// The ranked runs of a category, the best first.
RunSummaries rankingOf(std::span<const RunSummary> runs, const Category& category);
std::optional<RunSummary> bestOf(std::span<const RunSummary> runs, const Category& category);
/// The run to race on a seed: the best one, and an unassisted one if there is any.
std::optional<RunSummary> ghostFor(std::span<const RunSummary> runs, const Setup& setup);

/// Where one run stands among the others of its category.
struct Standing {
    int place = 1;
    int runs = 1;
    std::optional<std::int64_t> bestOfOthers;

    bool newBest() const { return place == 1; }
};

/// Nothing for a run that is not ranked. `runs` may hold the run itself.
std::optional<Standing> standingOf(const RunSummary& run, std::span<const RunSummary> runs);

/// The finished matches of a category.
struct MatchRecord {
    int wins = 0;
    int losses = 0;
    int goalsFor = 0;
    int goalsAgainst = 0;

    int matches() const { return wins + losses; }
    friend bool operator==(MatchRecord, MatchRecord) = default;
};

MatchRecord matchRecordOf(std::span<const RunSummary> runs, const Category& category);

} // namespace game
