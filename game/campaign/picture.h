#pragma once

#include "game/campaign/world.h"

namespace game::campaign {

/// Adds all that is in the sky, as it was between the last tick (at 0) and the present one (at 1).
void drawWorld(Scene& scene, const World& world, float tickFraction);

} // namespace game::campaign
