#pragma once

#include "game/core/geometry.h"
#include "ui/resource_names.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace ui {

/// An effect, and how to play it. One with no name is silence.
struct SoundCue {
    Sound sound;
    float gain = 1;
    float pitch = 1; ///< 2 is an octave up, and half as long.
    float pan = 0;   ///< From -1, left only, to 1, right only.

    /// From the side of the field that a place is on.
    SoundCue from(game::Vec2 at, float fieldWidth = game::fieldSize.x) const
    {
        constexpr float widestPan = 0.4F;
        return {sound, gain, pitch, widestPan * std::clamp(2 * at.x / fieldWidth - 1, -1.F, 1.F)};
    }
    /// For a sound that repeats quickly: the place picks the pitch too, so that a volley does not drone.
    SoundCue variedFrom(game::Vec2 at) const
    {
        return SoundCue{sound, gain, pitch * (1 + 0.06F * std::sin(at.x + at.y))}.from(at);
    }
};

/// The files are equally loud, so the gain is the amplitude that a track plays at.
struct Track {
    Tune tune;
    float gain = 1;

    friend bool operator==(Track, Track) = default;
};

inline constexpr Track menuTrack{"menu"_tune, 1.F / 3};
inline constexpr SoundCue medalChime{"medal"_sound, 0.55F};
inline constexpr SoundCue winJingle{"win"_sound, 0.8F};
inline constexpr SoundCue loseJingle{"lose"_sound, 0.8F};
inline constexpr SoundCue neutralJingle{"whistle"_sound, 0.55F}; ///< For a game that nobody has won.

/// Effects that sound for as long as they are asked for, such as a crowd.
using SoundLoops = std::array<SoundCue, 3>;

} // namespace ui
