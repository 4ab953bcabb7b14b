#pragma once

#include <QString>

namespace app::network {

/// A name that is fit to send or to show: one short line, with nothing that could turn text around.
QString cleanName(const QString& name);

} // namespace app::network
