#include "game/core/geometry.h"

#include <numbers>

namespace game {
namespace {

constexpr float radiansPerDegree = std::numbers::pi_v<float> / 180;

/// Taylor series, good to float precision within 45 degrees of zero.
Vec2 directionNearZero(float radians)
{
    const float square = radians * radians;
    return {1 - square / 2 * (1 - square / 12 * (1 - square / 30 * (1 - square / 56))),
            radians * (1 - square / 6 * (1 - square / 20 * (1 - square / 42)))};
}

/// The arc tangent of a slope from 0 to 1. Halving the angle first makes the series converge quickly.
float degreesOfSlope(float slope)
{
    const float half = slope / (1 + std::sqrt(1 + slope * slope));
    const float square = half * half;
    const float series = 1 - square * (1.F / 3 - square * (1.F / 5 - square * (1.F / 7 - square / 9)));
    return 2 * half * series / radiansPerDegree;
}

} // namespace

Vec2 direction(float degrees)
{
    const int quarters = static_cast<int>(degrees / 90 + (degrees < 0 ? -0.5F : 0.5F));
    const Vec2 rest = directionNearZero((degrees - static_cast<float>(quarters) * 90) * radiansPerDegree);
    switch (quarters & 3) {
    case 0:
        return rest;
    case 1:
        return {-rest.y, rest.x};
    case 2:
        return -rest;
    default:
        return {rest.y, -rest.x};
    }
}

float degreesOf(Vec2 v)
{
    if (v == Vec2{}) {
        return 0;
    }
    const float across = std::abs(v.x);
    const float down = std::abs(v.y);
    const float acute = down <= across ? degreesOfSlope(down / across) : 90 - degreesOfSlope(across / down);
    const float size = v.x < 0 ? 180 - acute : acute;
    return v.y < 0 ? -size : size;
}

Vec2 rotated(Vec2 v, float degrees)
{
    const Vec2 turn = direction(degrees);
    return {v.x * turn.x - v.y * turn.y, v.x * turn.y + v.y * turn.x};
}

} // namespace game
