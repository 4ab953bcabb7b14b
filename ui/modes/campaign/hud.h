#pragma once

#include "ui/modes/campaign/readout.h"

namespace ui::campaign {

/// In side panels where there is room for them, and else along the top and the bottom of the field.
void drawHud(Frame& frame, const Readout& readout);

} // namespace ui::campaign
