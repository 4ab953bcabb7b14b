#pragma once

#include "game/daily/twist.h"
#include "ui/modes/campaign/moment.h"
#include "ui/view/scene.h"

namespace ui::campaign {

/// Marks the sides of a field whose bullets bounce.
void drawMirrorWalls(Scene& scene);
/// What shows of a day's twist in the field: its walls, its wind, or the reach of the birds' shots.
void drawTwist(Scene& scene, const Moment& moment, game::daily::TwistId twist, bool still);

} // namespace ui::campaign
