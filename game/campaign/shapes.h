#pragma once

#include "game/core/geometry.h"

#include <array>

namespace game::campaign {

inline constexpr float midField = fieldSize.x / 2;
inline constexpr float downward = 90; ///< Degrees.
inline constexpr float fullCircle = 360;

/// Left and right, for what comes in pairs.
inline constexpr std::array sides{-1.F, 1.F};

/// Whether a point lies in the field, widened by `margin` on every side.
constexpr bool inField(Vec2 at, float margin = 0)
{
    return at.x >= -margin && at.x <= fieldSize.x + margin && at.y >= -margin && at.y <= fieldSize.y + margin;
}

/// Whether a point is in the field and clear of the HUD. Nothing fires, and no enemy is hurt, anywhere else.
constexpr bool inPlainSight(Vec2 at)
{
    constexpr float hudHeight = 40;
    return inField(at) && at.y >= hudHeight;
}

constexpr bool within(Vec2 way, float distance)
{
    return lengthSquared(way) < distance * distance;
}

/// The point nearest to `point` on the line that runs from `from` by `span`.
constexpr Vec2 nearestOnLine(Vec2 from, Vec2 span, Vec2 point)
{
    const float square = lengthSquared(span);
    return square > 0 ? from + span * std::clamp(dot(point - from, span) / square, 0.F, 1.F) : from;
}

/// The place of item `index` in a row of `count`, counted from the middle: -1, 0 and 1 for three.
constexpr float fromMiddle(int index, int count)
{
    return index - (count - 1) / 2.F;
}

} // namespace game::campaign
