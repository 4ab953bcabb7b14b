#pragma once

#include "ui/modes/campaign/readout.h"

namespace ui::campaign {

/// The least room on each side of the field in which a panel is legible. A 16:9 view has 106.
inline constexpr float sidePanelRoom = 90;

/// Each player's stock is on the side where their bird starts.
int seatOnTheLeft(const Readout& readout);

void drawSidePanels(Frame& frame, const Readout& readout);

} // namespace ui::campaign
