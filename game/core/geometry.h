#pragma once

#include <algorithm>
#include <cmath>

namespace game {

/// A point or a displacement in field units. x grows to the right, y downward.
struct Vec2 {
    float x = 0;
    float y = 0;

    friend constexpr bool operator==(Vec2, Vec2) = default;
    friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec2 operator*(Vec2 a, float factor) { return {a.x * factor, a.y * factor}; }
    friend constexpr Vec2 operator/(Vec2 a, float divisor) { return {a.x / divisor, a.y / divisor}; }
    constexpr Vec2 operator-() const { return {-x, -y}; }
    constexpr Vec2& operator+=(Vec2 other) { return *this = *this + other; }
    constexpr Vec2& operator-=(Vec2 other) { return *this = *this - other; }
    constexpr Vec2& operator*=(float factor) { return *this = *this * factor; }
};

inline constexpr Vec2 fieldSize{640, 480};

constexpr float dot(Vec2 a, Vec2 b)
{
    return a.x * b.x + a.y * b.y;
}
constexpr float cross(Vec2 a, Vec2 b)
{
    return a.x * b.y - a.y * b.x;
}
constexpr float lengthSquared(Vec2 v)
{
    return dot(v, v);
}
inline float length(Vec2 v)
{
    return std::sqrt(lengthSquared(v));
}
constexpr Vec2 lerp(Vec2 from, Vec2 to, float fraction)
{
    return from + (to - from) * fraction;
}

constexpr Vec2 clamped(Vec2 v, Vec2 low, Vec2 high)
{
    return {std::clamp(v.x, low.x, high.x), std::clamp(v.y, low.y, high.y)};
}

/// `v` at length 1. The zero vector stays as it is.
inline Vec2 normalized(Vec2 v)
{
    const float size = length(v);
    return size > 0 ? v / size : v;
}

/// `v`, shortened to `limit` if it is longer.
inline Vec2 limited(Vec2 v, float limit)
{
    return lengthSquared(v) > limit * limit ? normalized(v) * limit : v;
}

// The standard sin, cos and atan2 differ between C libraries, so the rules use these instead.
// Angles run clockwise on screen from the x axis: 90 degrees points down.

/// The unit vector at an angle.
Vec2 direction(float degrees);
/// The angle of `v`, from -180 to 180.
float degreesOf(Vec2 v);
Vec2 rotated(Vec2 v, float degrees);

/// An upright rectangle.
struct Box {
    Vec2 centre;
    Vec2 size;
};

/// Boxes that only share an edge do not overlap.
inline bool overlap(Box a, Box b)
{
    const Vec2 gap = a.centre - b.centre;
    const Vec2 reach = (a.size + b.size) / 2;
    return std::abs(gap.x) < reach.x && std::abs(gap.y) < reach.y;
}

} // namespace game
