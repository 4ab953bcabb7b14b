#pragma once

#include "game/core/ticks.h"
#include "game/run/result.h"
#include "game/run/setup.h"

#include <QDateTime>
#include <QList>
#include <QString>

#include <optional>

namespace ui {

// The limits of a replay file.
inline constexpr int maxNameLength = 40; ///< In UTF-16 units, as QLineEdit counts.
inline constexpr int maxRunHours = 12;
inline constexpr int maxRunTicks = game::ticksIn(maxRunHours * 3600);
inline constexpr int maxFileMebibytes = 32;

inline constexpr QLatin1StringView replaySuffix{".sbreplay"};

/// The assists that were on at any tick of a run.
struct Assists {
    bool automaticFire = false;
    bool slowed = false;

    bool any() const { return automaticFire || slowed; }
    friend bool operator==(Assists, Assists) = default;
};

/// Runs are ranked against each other only within one of these.
struct Category {
    game::ModeId mode = game::ModeId::Classic;
    game::Entry entry = game::Entry::Full;
    int stage = 0;
    game::Difficulty difficulty = game::Difficulty::Normal;
    int players = 1;
    std::uint32_t seed = 0; ///< Zero outside Daily.
    bool assisted = false;

    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 takes the implied 0 for a pointer.
    friend auto operator<=>(const Category&, const Category&) = default;
};

Category categoryOf(const game::Setup& setup, Assists assists = {});

/// All that is known of a stored run without reading its inputs.
struct RunSummary {
    QString path;
    QString name;
    QDateTime date; ///< In UTC.
    game::Setup setup;
    game::Result result;
    int ticks = 0;
    Assists assists;

    Category category() const { return categoryOf(setup, assists); }
    /// Whether it competes for a best score. League keeps a record of wins instead.
    bool ranked() const { return result.over() && setup.mode != game::ModeId::League; }
    /// The higher score wins, and then the earlier run.
    bool outranks(const RunSummary& other) const;

    friend bool operator==(const RunSummary&, const RunSummary&) = default;
};

std::optional<RunSummary> bestOf(const QList<RunSummary>& runs, const Category& category);

/// One person's finished matches against one level of the CPU.
struct LeagueRecord {
    int wins = 0;
    int losses = 0;
    int goalsFor = 0;
    int goalsAgainst = 0;

    int matches() const { return wins + losses; }
    friend bool operator==(LeagueRecord, LeagueRecord) = default;
};

LeagueRecord leagueRecordOf(const QList<RunSummary>& runs, game::Difficulty level, bool assisted = false);

/// Why a file was not taken as a run.
enum class Refusal : std::uint8_t {
    Missing,
    NotAFile, ///< A folder, a pipe or a device.
    Unreadable,
    Empty,
    Foreign,
    Truncated,
    Altered,
    NewerFormat,
    NewerRules,
    TooLarge,
    TooLong,
    Impossible, ///< Whole, but with a value that the game never writes.
};

struct RefusedFile {
    QString path;
    Refusal cause = Refusal::Foreign;

    friend bool operator==(const RefusedFile&, const RefusedFile&) = default;
};

} // namespace ui
