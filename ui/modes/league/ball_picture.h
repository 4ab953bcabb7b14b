#pragma once

#include "ui/modes/league/footage.h"
#include "ui/view/scene.h"

namespace ui::league {

/// The ball with its trail and shadow.
void drawBall(Scene& scene, const Footage& footage, float ticksAgo, const game::league::Tuning& tuning);

/// On the ground below a body. It shrinks and fades as the body rises.
void drawShadow(Scene& scene, Vec2 body, float width, const game::league::Arena& arena);

} // namespace ui::league
