#pragma once

#include "game/run/progress.h"
#include "ui/widgets/box.h"

namespace ui::league {

/// "3 · Goalkeeper". Drills count from 1.
QString numberedDrillName(int drill);

/// The best medal of each drill, in one row.
void addDrillMedals(Box& box, const game::Progress& progress);
/// The same with the drills' names, in two columns. The chosen one stands out, and a click chooses.
void addDrillList(Box& box, const game::Progress& progress, const Binding<int>& chosen);

} // namespace ui::league
