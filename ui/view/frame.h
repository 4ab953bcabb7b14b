#pragma once

#include "ui/view/scene.h"

namespace ui {

/// What lies over a game. It may reach into the room beside the field, and the camera does not move it.
using Hud = Drawing;

/// All that the game view shows at one moment.
struct Frame {
    Scene scene;
    Hud hud;
    float flash = 0;            ///< The opacity of white over the scene.
    bool plainBackdrop = false; ///< Black stands in for the backdrop and Layer::Scenery.
};

/// When a frame is painted.
enum class Timing : std::uint8_t {
    Soon, ///< Together with whatever else changes before the event loop's next turn.
    Now,  ///< Before the call returns, which costs less. With OpenGL, Qt may still put it off.
};

} // namespace ui
