#pragma once

#include "game/campaign/bullet.h"

namespace game::campaign::rules2 {

inline constexpr BulletKind grain{BulletShape::Grain, 2.5F, 4.5F};
inline constexpr BulletKind orb{BulletShape::Orb, 13, 18};
inline constexpr BulletKind tracer{BulletShape::Tracer, 3, 10};
inline constexpr BulletKind shard{BulletShape::Shard, 4, 8};
inline constexpr BulletKind spark{BulletShape::Spark, 3.5F, 7};
inline constexpr BulletKind crescent{BulletShape::Crescent, 4.5F, 8};
inline constexpr BulletKind torpedo{BulletShape::Torpedo, 5, 13};
inline constexpr BulletKind petal{BulletShape::Petal, 3.5F, 8};
inline constexpr BulletKind glint{BulletShape::Glint, 3.5F, 7};

/// Slows almost to a stop, and then bursts into a ring whose pieces fly at `pieceSpeed` times its first
/// speed.
constexpr Course bursting(float seconds, int pieces, const BulletKind& piece, float pieceSpeed, int rows = 1)
{
    return {.seconds = seconds,
            .endSpeed = 0.1F,
            .nextSpeed = pieceSpeed,
            .then = Course::Sequel::Burst,
            .pieces = pieces,
            .pieceRows = rows,
            .piece = &piece};
}

/// Leaves fast and settles to `share` of that speed, so that a pattern opens quickly and is then easy to
/// read.
constexpr Course settling(float seconds, float share)
{
    return {.seconds = seconds, .endSpeed = share, .nextSpeed = share};
}

} // namespace game::campaign::rules2
