#pragma once

#include "game/campaign/options.h"
#include "game/run/progress.h"
#include "game/run/run_summary.h"

#include <span>

namespace ui {
class Box;
}

namespace ui::campaign {

/// A map of where lives were lost in the latest runs, and the name of the worst place.
void addLosses(Box& box, std::span<const game::RunSummary* const> runs);
/// A star for each bird and difficulty with which the campaign was cleared.
void addClearMarks(Box& box, const game::Progress& progress, qreal markSize = 28);

} // namespace ui::campaign
