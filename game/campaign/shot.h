#pragma once

#include "game/campaign/bird.h"

namespace game::campaign {

/// What a bird fires. What an enemy fires is a Bullet.
struct Shot {
    Weapon weapon = Weapon::Spread;
    Vec2 at;
    Vec2 velocity;
    int damage = 0;
    int player = 0;
    int ticksLeft = 0;
    int victimCount = 0;
    std::array<int, 4> victims{}; ///< The enemies that it has pierced. It is spent when this is full.
};

void fireWeapon(World& world, Bird& bird);
/// Moves the shots and lets them hit.
void moveShots(World& world);

} // namespace game::campaign
