#pragma once

#include "app/storage/refusal.h"
#include "game/run/run_summary.h"

#include <QCborMap>

namespace app {

/// The start of a replay file, which can be read and checked without the rest. docs/replay-format.md
/// specifies it.
struct RunHeader {
    static constexpr int digestSize = 20;
    static constexpr int mostBytes = 16 << 10;
    static constexpr int fewestButtonBits = 6;

    game::RunSummary summary; ///< With no path.
    QString ghost;
    QCborMap laterFields; ///< Those that only a later release knows.
    int buttonBits = fewestButtonBits;
    qint64 bodySize = 0;
    QByteArray bodyDigest;
};

QByteArray digestOf(QByteArrayView bytes);
/// A name cut to game::maxNameLength, without its control characters.
std::string storableName(const QString& name);

/// In the newest format.
QByteArray encodeHeader(RunHeader header);
/// In either format. `start` holds the first RunHeader::mostBytes or more of a file, or all of a shorter one.
OrRefusal<RunHeader> decodeHeader(QByteArrayView start, qint64 fileSize);

} // namespace app
