#pragma once

#include "game/campaign/world.h"
#include "ui/view/scene.h"

namespace ui::campaign {

/// How far each bird leans, from -1 (hard left) to 1.
using Banks = std::array<float, game::campaign::maxBirds>;

/// Adds all that is in the sky, as it was between the last tick (at 0) and the present one (at 1).
void drawWorld(Scene& scene, const game::campaign::World& world, const Banks& banks, float tickFraction);
/// Adds only the birds, and pale.
void drawGhost(Scene& scene, const game::campaign::World& world, float tickFraction);

} // namespace ui::campaign
