#pragma once

#include "game/run/setup.h"
#include "ui/modes/league/footage.h"
#include "ui/view/scene.h"

namespace ui::league {

/// Every kart with its driver, flag and flame. `ticks` is a clock for what flickers.
void drawKarts(Scene& scene, const Instant& now, const game::Setup& setup, const game::league::Tuning& tuning,
               float ticks);

/// Each kart's boost below it, and a mark above those that people drive.
void drawKartGauges(Scene& scene, const Instant& now, const game::Setup& setup);

} // namespace ui::league
