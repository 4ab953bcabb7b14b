#pragma once

namespace game {

inline constexpr int ticksPerSecond = 60;

/// A duration as the nearest whole number of ticks.
constexpr int ticksIn(double seconds)
{
    return static_cast<int>(seconds * ticksPerSecond * 2 + 1) / 2;
}

/// A rate per second as a rate per tick.
constexpr float perTick(float perSecond)
{
    return perSecond / ticksPerSecond;
}

} // namespace game
