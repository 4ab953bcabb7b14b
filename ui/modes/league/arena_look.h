#pragma once

#include "game/league/arena.h"
#include "ui/view/sprite.h"

namespace ui::league {

/// Where an arena's drawing has room for fans, and how they behave.
struct Stands {
    int rows = 0;
    float aisle = 0;    ///< The empty width on each side of the middle.
    float sunlight = 0; ///< From 0 to 1. Fans are drawn dim, to stay behind the game.
    bool lowGravity = false;
};

/// What sets one arena apart to the eye and the ear. Its drawing has walls where the rules have them.
struct ArenaLook {
    Art backdrop;
    Tune tune;
    Sprite ball;
    Stands stands;
};

const ArenaLook& lookOf(const game::league::Arena& arena);

} // namespace ui::league
