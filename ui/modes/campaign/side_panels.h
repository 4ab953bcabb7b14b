#pragma once

#include "ui/modes/campaign/readout.h"

namespace ui::campaign {

/// The room that a panel needs on each side of the field. A 16:9 view has it.
inline constexpr float sidePanelRoom = 106;

void drawSidePanels(Frame& frame, const Readout& readout);

} // namespace ui::campaign
