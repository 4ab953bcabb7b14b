#pragma once

#include "game/core/geometry.h"

#include <cstdint>

namespace game::campaign {

struct World;

enum class BulletShape : std::uint8_t { Pellet, Needle, Star, Cannonball };

struct BulletKind {
    BulletShape shape = BulletShape::Pellet;
    float radius = 0;      ///< Of the part that hurts.
    float outerRadius = 0; ///< Of all of it. It is gone once it is this far out of the field.
};

inline constexpr BulletKind pellet{BulletShape::Pellet, 4, 6};
inline constexpr BulletKind needle{BulletShape::Needle, 3, 9};
inline constexpr BulletKind star{BulletShape::Star, 5, 8};
inline constexpr BulletKind cannonball{BulletShape::Cannonball, 10, 13};

/// Bullets that are fired together: one, a fan, a ring or a flower.
struct Volley {
    const BulletKind* kind = &pellet;
    float speed = 0; ///< Units a second, on Normal.
    int count = 1;
    float apart = 0; ///< Degrees between neighbours. At 0 they share the full circle.
    int rows = 1;    ///< Each further row is slower.
    int petals = 0;  ///< The speed swells this many times round the circle.
    float curl = 0;  ///< Degrees a second, clockwise, until the bullets straighten out.
    float fall = 0;  ///< Units a second, each second.
};

/// What an enemy fires. What a bird fires is a Shot.
struct Bullet {
    const BulletKind* kind = &pellet;
    Vec2 at;
    Vec2 velocity;
    float curl = 0; ///< Degrees a tick.
    float fall = 0; ///< Units a tick, each tick.
    int age = 0;
    bool missed = false; ///< Already counted as a near miss.
};

/// Fires, unless the muzzle is out of sight or right beside a bird.
void fire(World& world, Vec2 muzzle, float degrees, const Volley& volley);
/// Fires at the nearest bird.
void fireAimed(World& world, Vec2 muzzle, const Volley& volley);
void moveBullets(World& world);

} // namespace game::campaign
