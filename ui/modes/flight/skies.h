#pragma once

#include "ui/view/sprite.h"

#include <array>

namespace ui {

/// Something large that comes, grows and goes.
struct Landmark {
    Sprite sprite;
    float x = 0;
};

/// All that passes behind one stage. None of it may be bright enough to be taken for a threat.
struct Sky {
    Art tile;
    float speed = 12; ///< Of the tile, in units a second. Nearer things pass faster.
    std::array<Landmark, 2> landmarks;
    std::array<Sprite, 2> far;  ///< They take turns, all over the field.
    std::array<Sprite, 2> near; ///< The first passes on the left, and the second on the right.
    bool ground = false;        ///< The landmarks are fixed to the tile, and there are no stars.
};

/// Stages count from 0. Classic flies under the first stage's sky.
const Sky& skyOf(int stage);

} // namespace ui
