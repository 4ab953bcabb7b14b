#pragma once

#include "ui/view/easing.h"
#include "ui/view/frame.h"

/// What both layouts of the HUD are made of.
namespace ui::campaign {

inline constexpr Sprite barGroove{"hud-groove"_art, {84, 10}};
inline constexpr Sprite barFill{"hud-fill"_art, {80, 6}};
inline constexpr Sprite chainFill = barFill.tinted(colour::yellow);
inline constexpr Sprite chargeFill = barFill.tinted(0xFFE07818);
inline constexpr Sprite goldFill = barFill.tinted(0xFFFFE860);

/// A bar, placed by its centre, that is `filled` from 0 to 1.
inline void addBar(Hud& hud, Vec2 at, const Sprite& fill, float filled)
{
    hud.add(Figure{&barGroove, at});
    hud.add(Figure{.sprite = &fill, .at = at, .shown = filled});
}

/// The scale of a figure that changed so many ticks ago: it jumps up and settles.
constexpr float pop(float ticks)
{
    return 1.5F - 0.5F * easeOut(progress(ticks, 0, 16));
}

} // namespace ui::campaign
