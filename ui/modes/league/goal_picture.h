#pragma once

#include "ui/modes/league/footage.h"
#include "ui/view/scene.h"

namespace ui::league {

/// The nets, baskets or volley net, and the shields of a kick-off. Parts of them lie in front of the ball.
void drawGoals(Scene& scene, const Instant& now, const game::league::Tuning& tuning);

/// The walls as plain lines, for High Contrast, which leaves out the backdrop that shows them.
void drawWallOutline(Scene& scene, const game::league::Arena& arena);

} // namespace ui::league
