#pragma once

#include "game/run/rollback.h"

#include <QByteArray>

// A report goes out at every tick, so it has a tight coding of its own.

namespace app::network {

QByteArray encodeReport(const game::Report& report);
/// Safe on any bytes.
std::optional<game::Report> decodeReport(QByteArrayView bytes);

} // namespace app::network
