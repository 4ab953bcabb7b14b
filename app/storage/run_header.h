#pragma once

#include "ui/run_summary.h"

#include <QByteArray>

#include <variant>

namespace app {

template <typename Value>
using OrRefusal = std::variant<Value, ui::Refusal>;

/// The start of a replay file, which can be read and checked without the rest.
/// docs/replay-format.md specifies it.
struct RunHeader {
    static constexpr int size = 216;
    static constexpr int digestSize = 20;

    ui::RunSummary summary; ///< With no path.
    bool endedByPlayer = false;
    qint64 bodySize = 0;
    QByteArray bodyDigest;
};

QByteArray digestOf(QByteArrayView bytes);

/// Cuts the name to ui::maxNameLength and drops its control characters.
QByteArray encodeHeader(const RunHeader& header);
/// `start` holds the first RunHeader::size bytes or more of a file, or all of a shorter one.
OrRefusal<RunHeader> decodeHeader(QByteArrayView start, qint64 fileSize);

} // namespace app
