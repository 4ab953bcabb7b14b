#pragma once

#include "game/campaign/bullet.h"
#include "game/campaign/species.h"
#include "ui/view/scene.h"

namespace ui::campaign {

const Sprite& spriteOf(game::campaign::Species species);
const Sprite& spriteOf(game::campaign::BulletShape shape);

/// What lies behind a stage.
struct Sky {
    Art backdrop;
    float starSpeed = 0; ///< Units a second.
};

const Sky& skyOf(int stage);

} // namespace ui::campaign
