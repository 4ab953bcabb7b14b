#pragma once

#include <QString>

namespace ui::campaign {

/// Stages count from 0.
QString stageName(int stage);
QString bossName(int stage);

} // namespace ui::campaign
