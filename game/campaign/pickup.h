#pragma once

#include "game/campaign/status.h"

namespace game::campaign {

struct World;

enum class Gift : std::uint8_t { None, Weapon, Shield, Bomb, Life };

struct Pickup {
    Gift gift = Gift::None;
    Vec2 at;
    Vec2 velocity;
    Weapon weapon = Weapon::Spread; ///< A weapon pick-up offers each in turn, so the player chooses.
    int age = 0;
};

/// Drops one pick-up for each flying bird.
void dropGift(World& world, Gift gift, Vec2 at);
/// Moves the pick-ups and lets the birds take them.
void movePickups(World& world);

} // namespace game::campaign
