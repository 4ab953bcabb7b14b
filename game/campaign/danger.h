#pragma once

#include "game/campaign/world.h"

namespace game::campaign {

/// Counts near misses, and lets the first threat that touches the bird hit it.
void endangerBird(World& world, Bird& bird);

} // namespace game::campaign
