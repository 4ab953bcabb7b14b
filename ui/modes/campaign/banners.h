#pragma once

#include "ui/modes/campaign/readout.h"

namespace ui::campaign {

/// A stage's title, a boss's name card, the tally and the lessons. All lie under whatever flies.
void drawBanners(Scene& scene, const Readout& readout);

/// Where a title lies: below the boss's place and above the birds'.
inline constexpr float titleY = 262;

/// A small line over a large one, shown for so many ticks.
struct Ribbon {
    QString lead;
    QString name;
    float y;
    int length;
};

void addRibbon(Drawing& drawing, const Ribbon& words, float ticks, bool still);

} // namespace ui::campaign
