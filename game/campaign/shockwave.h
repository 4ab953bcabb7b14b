#pragma once

#include "game/campaign/gem.h"

#include <vector>

namespace game::campaign {

/// A growing ring that sweeps bullets away. A bomb's also hurts each enemy that it reaches.
struct Shockwave {
    Vec2 at;
    float reach = 720; ///< The radius at which it ends.
    int damage = 0;
    int player = 0;
    GemKind yield = GemKind::None; ///< What each bullet becomes.
    float radius = 0;
    std::vector<int> victims;
};

void moveShockwaves(World& world);

} // namespace game::campaign
