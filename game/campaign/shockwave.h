#pragma once

#include "game/core/geometry.h"

#include <vector>

namespace game::campaign {

struct World;

/// A growing ring that sweeps bullets away. A bomb's also hurts each enemy that it reaches.
struct Shockwave {
    Vec2 at;
    float reach = 720; ///< The radius at which it ends.
    int damage = 0;
    int player = 0;
    float radius = 0;
    std::vector<int> victims;
};

void moveShockwaves(World& world);

} // namespace game::campaign
