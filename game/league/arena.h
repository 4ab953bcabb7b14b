#pragma once

#include "game/league/tuning.h"

namespace game::league {

inline constexpr float middleX = fieldSize.x / 2;

/// Along x: 1 for side 0, who attacks the right goal, and -1 for side 1.
constexpr float attackDirection(int side)
{
    return side == 0 ? 1 : -1;
}

constexpr int rivalOf(int side)
{
    return 1 - side;
}

constexpr float signOf(float number)
{
    return number < 0 ? -1 : 1;
}

/// `v` after a quarter turn clockwise. Of a floor's normal, this is the way to the right.
constexpr Vec2 quarterTurned(Vec2 v)
{
    return {-v.y, v.x};
}

inline constexpr Vec2 upward{0, -1};

/// How a round body meets something else.
struct Contact {
    Vec2 normal;     ///< The way out for the body.
    float depth = 0; ///< Of the overlap. A gap is negative.
};

/// With a single point. A body that is centred on it leaves upward.
inline Contact pointContact(Vec2 centre, float radius, Vec2 point)
{
    const float distance = length(centre - point);
    return {distance > 0 ? (centre - point) / distance : upward, radius - distance};
}

/// With the floor, walls and ceiling, as if there were no goals. Karts stay within these.
inline Contact wallContact(Vec2 centre, float radius, const ArenaTuning& arena)
{
    // The walls are all that lies one corner radius away from a smaller, square-cornered box.
    const float corner = arena.cornerRadius;
    const Vec2 inward = clamped(centre, {middleX - arena.halfWidth + corner, arena.ceilingY + corner},
                                {middleX + arena.halfWidth - corner, arena.floorY - corner}) -
                        centre;
    if (inward.x == 0) {
        return {{0, signOf(inward.y)}, std::abs(inward.y) + radius - corner};
    }
    const float distance = length(inward);
    return {inward / distance, distance + radius - corner};
}

/// With the nearest part of the whole arena, goals included. The ball stays within this.
Contact arenaContact(Vec2 centre, float radius, const ArenaTuning& arena);

/// The middle of the mouth of the goal that `side` defends.
Vec2 goalMouth(int side, const ArenaTuning& arena);

} // namespace game::league
