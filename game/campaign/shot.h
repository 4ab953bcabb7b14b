#pragma once

#include "game/campaign/bird.h"

namespace game::campaign {

/// What a bird fires. What an enemy fires is a Bullet.
struct Shot {
    const Gun* gun = nullptr;
    Vec2 at;
    Vec2 velocity;
    int damage = 0;
    int player = 0;
    int ticksLeft = 0;
    int victimCount = 0;
    std::array<int, 4> victims{}; ///< The enemies that it has pierced. It is spent when this is full.
};

/// Fires the weapon and the bird's own gun, each if it has reloaded.
void fireGuns(World& world, Bird& bird);
/// Moves the shots and lets them hit.
void moveShots(World& world);

} // namespace game::campaign
