#pragma once

#include "game/campaign/bullet.h"
#include "game/campaign/species.h"

namespace game::campaign {

/// What hit a bird.
struct Hazard {
    // Facts store this enum by number: append, and never reorder.
    enum class Kind : std::uint8_t { Bullet, Beam, Blast, Collision };

    Kind kind = Kind::Bullet;
    BulletShape bullet = BulletShape::Pellet; ///< With Kind::Bullet.
    Species enemy = Species::Pig;             ///< With Kind::Collision.

    friend bool operator==(Hazard, Hazard) = default;
};

} // namespace game::campaign
