#pragma once

#include "ui/view/frame.h"

namespace ui {

/// A level bar that starts at `left` and is `filled` from 0 to 1.
inline void addMeter(Hud& hud, game::Vec2 left, game::Vec2 size, float filled, QRgb colour)
{
    hud.items.emplace_back(
        Beam{left - game::Vec2{2, 0}, left + game::Vec2{size.x + 2, 0}, size.y + 4, colour::groove});
    if (filled > 0) {
        hud.items.emplace_back(Beam{left, left + game::Vec2{size.x * filled, 0}, size.y, colour});
    }
}

} // namespace ui
