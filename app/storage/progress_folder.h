#pragma once

#include "game/run/progress.h"

#include <QString>

#include <optional>

namespace app {

// Each milestone is one empty file of its name. Such a file cannot be half written, and two copies of the
// game cannot undo each other's progress.

game::Progress readProgress(const QString& folder);
/// Returns the cause of a failure, in words.
[[nodiscard]] std::optional<QString> writeMilestone(const QString& folder, const std::string& name);

} // namespace app
