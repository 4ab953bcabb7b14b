#pragma once

#include "ui/view/scene.h"

namespace ui {

/// How a flying bird looks in one frame.
struct BirdPose {
    Vec2 at;
    float bank = 0; ///< From -1 (hard left) to 1.
    int tick = 0;   ///< Drives the wings and the flame.
    int player = 0;
    float scale = 1;
    float opacity = 1;
};

/// The bank one tick later, eased toward a sideways speed given from -1 to 1.
constexpr float easedBank(float bank, float sideways)
{
    const float gap = sideways - bank;
    // Settling exactly lets a level bird be drawn unturned, and keeps denormal numbers away.
    return gap * gap < 0.0004F ? sideways : bank + gap / 5;
}

void drawBird(Scene& scene, const BirdPose& pose);

} // namespace ui
