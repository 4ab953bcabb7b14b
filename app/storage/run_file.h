#pragma once

#include "app/storage/run_header.h"
#include "game/run/replay.h"

#include <QDateTime>

namespace app {

inline constexpr QLatin1StringView replaySuffix{game::replaySuffix};

/// All that a replay file holds.
struct Run {
    QString name;
    QDateTime date;
    game::Assists assists;
    game::Replay replay;
    game::Numbers facts;
    std::vector<std::string> seatNames;
    QString ghost;        ///< The name under which RunStore keeps the friend's run that it races, if any.
    QCborMap laterFields; ///< Those that only a later release knows, so that renaming keeps them.

    /// With no path.
    game::RunSummary summary() const;

    friend bool operator==(const Run&, const Run&) = default;
};

QByteArray encodeRun(const Run& run);
OrRefusal<Run> decodeRun(QByteArrayView bytes);

/// Safe on any path and any content. refusalText() words a refusal.
OrRefusal<Run> readRun(const QString& path);
/// For listing: it decodes no inputs, and of a large file it checks only the header and the size.
OrRefusal<game::RunSummary> readSummary(const QString& path);

/// Replaces the file whole or not at all. Returns the cause of a failure, in words.
[[nodiscard]] std::optional<QString> writeRun(const QString& path, const Run& run);

} // namespace app
