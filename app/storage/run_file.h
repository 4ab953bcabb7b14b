#pragma once

#include "app/storage/run_header.h"
#include "game/run/replay.h"

namespace app {

/// All that a replay file holds.
struct Run {
    QString name;
    QDateTime date;
    ui::Assists assists;
    game::Replay replay;

    /// With no path.
    ui::RunSummary summary() const;

    friend bool operator==(const Run&, const Run&) = default;
};

QByteArray encodeRun(const Run& run);
OrRefusal<Run> decodeRun(QByteArrayView bytes);

/// Safe on any path and any content. ui::refusalText() words a refusal.
OrRefusal<Run> readRun(const QString& path);
/// For listing: it decodes no inputs, and of a large file it checks only the header and the size.
OrRefusal<ui::RunSummary> readSummary(const QString& path);

/// Replaces the file whole or not at all. Returns the cause of a failure, in words.
[[nodiscard]] std::optional<QString> writeRun(const QString& path, const Run& run);

} // namespace app
