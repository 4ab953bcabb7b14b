#pragma once

#include "game/core/geometry.h"

#include <cstdint>

namespace game::campaign {

struct World;

// Facts store this enum by number: append, and never reorder.
enum class BulletShape : std::uint8_t {
    Pellet,
    Needle,
    Star,
    Cannonball,
    Grain,
    Orb,
    // Each boss's own, by stage
    Tracer,
    Shard,
    Spark,
    Crescent,
    Torpedo,
    Petal,
    Glint,
};

inline constexpr int bulletShapeCount = static_cast<int>(BulletShape::Glint) + 1;

struct BulletKind {
    BulletShape shape = BulletShape::Pellet;
    float radius = 0;      ///< Of the part that hurts.
    float outerRadius = 0; ///< Of all of it. It is gone once it is this far out of the field.
};

inline constexpr BulletKind pellet{BulletShape::Pellet, 4, 6};
inline constexpr BulletKind needle{BulletShape::Needle, 3, 9};
inline constexpr BulletKind star{BulletShape::Star, 5, 8};
inline constexpr BulletKind cannonball{BulletShape::Cannonball, 10, 13};

/// The first stretch of a bullet's flight, over which its speed changes evenly, and what follows it.
/// Speeds are shares of the one that it was fired at.
struct Course {
    enum class Sequel : std::uint8_t {
        FlyOn, ///< After a turn, if there is one.
        Aim,   ///< At the nearest bird, plus the turn.
        Burst, ///< Into a ring of pieces.
    };

    float seconds = 0;
    float endSpeed = 1; ///< Above 0.
    float nextSpeed = 1;
    float turn = 0; ///< Degrees.
    Sequel then = Sequel::FlyOn;
    int pieces = 0;
    int pieceRows = 1;
    const BulletKind* piece = &pellet;
};

/// Bullets that are fired together: one, a fan, a ring, a flower or a polygon.
struct Volley {
    const BulletKind* kind = &pellet;
    float speed = 0; ///< Units a second, on Normal.
    int count = 1;
    float apart = 0; ///< Degrees between neighbours. At 0 they share the full circle.
    int rows = 1;
    float rowSlowing = 0.13F; ///< By how much each further row is slower.
    int petals = 0;           ///< How many times the speed swells round the circle.
    float swell = 0.13F;      ///< By what share it swells.
    int corners = 0;          ///< Makes a ring a polygon.
    float curl = 0;           ///< Degrees a second, clockwise, until the bullets straighten out.
    float fall = 0;           ///< Units a second, each second.
    int bounces = 0;          ///< Off the sides of the field.
    Course course;
};

/// What an enemy fires. What a bird fires is a Shot.
struct Bullet {
    const BulletKind* kind = &pellet;
    Vec2 at;
    Vec2 velocity;
    float curl = 0;  ///< Degrees a tick.
    float fall = 0;  ///< Units a tick, each tick.
    int bounces = 0; ///< Left.
    int courseTicks = 0;
    Course course;
    int age = 0;
    bool grazed = false; ///< It has been counted as a near miss.
};

/// Fires, unless the muzzle is out of sight or right beside a bird.
void fire(World& world, Vec2 muzzle, float degrees, const Volley& volley);
/// Fires at the nearest bird.
void fireAimed(World& world, Vec2 muzzle, const Volley& volley);
void moveBullets(World& world);

} // namespace game::campaign
