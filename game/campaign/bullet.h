#pragma once

#include "game/scene.h"

namespace game::campaign {

struct World;

struct BulletKind {
    Sprite sprite;
    float radius = 0;     ///< Of the part that hurts, which is smaller than the drawing.
    bool pointed = false; ///< Drawn along its path.
};

inline constexpr BulletKind pellet{{"bullet-round", {12, 12}}, 4};
inline constexpr BulletKind needle{{"bullet-needle", {18, 8}}, 3, true};
inline constexpr BulletKind star{{"bullet-star", {16, 16}}, 5};
inline constexpr BulletKind cannonball{{"bullet-heavy", {26, 26}}, 10};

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
