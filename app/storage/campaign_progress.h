#pragma once

#include <QString>

#include <optional>

// Each stage reached is one empty file. Such a file cannot be half written, and two copies of the
// game cannot undo each other's progress.

namespace app {

/// From 0.
int readFurthestStage(const QString& folder);
/// Returns the cause of a failure, in words.
[[nodiscard]] std::optional<QString> writeStageReached(const QString& folder, int stage);

} // namespace app
