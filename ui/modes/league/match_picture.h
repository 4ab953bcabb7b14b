#pragma once

#include "game/league/world.h"
#include "ui/view/scene.h"

#include <span>

namespace ui::league {

/// Draws the arena, and the world as it was `ticksAgo` before the last frame of `film`, which has one a tick.
void drawMatch(Scene& scene, std::span<const game::league::World> film, float ticksAgo,
               const game::league::Tuning& tuning);

} // namespace ui::league
