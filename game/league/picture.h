#pragma once

#include "game/league/world.h"
#include "game/scene.h"

#include <span>

namespace game::league {

/// Draws the arena, and the world as it was `ticksAgo` before the last frame of `film`, which has one a tick.
void drawMatch(Scene& scene, std::span<const World> film, float ticksAgo, const Tuning& tuning);

} // namespace game::league
