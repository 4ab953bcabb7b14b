#pragma once

#include "ui/modes/campaign/readout.h"

namespace ui::campaign {

/// A stage's title, a boss's name card, the tally and the lessons. All lie under whatever flies.
void drawBanners(Scene& scene, const Readout& readout);

} // namespace ui::campaign
