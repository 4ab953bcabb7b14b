#pragma once

#include <cmath>

// A volume is stored as an amplitude and shown as a loudness, both in percent. By Stevens's law, loudness
// grows as amplitude to the power of 0.6, so a slider at 50% sounds half as loud.

namespace ui {

inline constexpr int loudnessStep = 5;
inline constexpr double loudnessExponent = 0.6;

inline int amplitudeOf(int loudness)
{
    return static_cast<int>(std::lround(100 * std::pow(loudness / 100.0, 1 / loudnessExponent)));
}

/// To the nearest step.
inline int loudnessOf(int amplitude)
{
    const double loudness = 100 * std::pow(amplitude / 100.0, loudnessExponent);
    return loudnessStep * static_cast<int>(std::lround(loudness / loudnessStep));
}

} // namespace ui
