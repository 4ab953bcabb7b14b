#pragma once

#include <QTextStream>

namespace app {

/// The work of --verify-replay. Prints the mode and the computed result to `out`, and any fault to `err`.
/// Returns the exit status: 0 if the file's claim holds, 1 if it does not, 2 if the file is refused.
int verifyReplayFile(const QString& path, QTextStream& out, QTextStream& err);

} // namespace app
