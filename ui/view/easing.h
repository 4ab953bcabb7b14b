#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>

namespace ui {

/// How far `now` has come from `start` to `end`, from 0 to 1.
constexpr float progress(float now, float start, float end)
{
    return std::clamp((now - start) / (end - start), 0.F, 1.F);
}

// Each of these runs from 0 to 1 as `t` does.

constexpr float easeOut(float t)
{
    return 1 - (1 - t) * (1 - t) * (1 - t);
}

constexpr float easeInOut(float t)
{
    return t * t * (3 - 2 * t);
}

/// Goes a tenth too far, and comes back.
constexpr float overshoot(float t)
{
    return 1 + (t - 1) * (t - 1) * (2.7F * (t - 1) + 1.7F);
}

/// Rises from 0 to 1 after `start`, and falls back before `end`, each within `ramp`.
constexpr float fadeInOut(float now, float start, float end, float ramp)
{
    return easeInOut(std::min(progress(now, start, start + ramp), 1 - progress(now, end - ramp, end)));
}

/// Swings from 0 to 1, to -1 and back in each period.
inline float swing(float now, float period)
{
    return std::sin(now / period * 2 * std::numbers::pi_v<float>);
}

} // namespace ui
