#pragma once

#include "game/campaign/status.h"
#include "game/campaign/tuning.h"

namespace game::campaign {

struct World;

struct Bird : PlayerStatus {
    int player = 0;
    Vec2 at;
    Vec2 before; ///< A tick ago.

    int reloadTicks = 0;
    int safeTicks = 0; ///< Of invulnerability left.
    bool focused = false;
    bool bombHeld = false;

    bool flying() const { return lives > 0; }
};

/// A bird at its starting place, armed for the stage that it starts in.
Bird newBird(const Tuning& tuning, const Setup& setup, int player);

/// Where a bird at `from` is a tick later.
Vec2 nextPlace(const World& world, Vec2 from, Input input);

/// Moves, fires and bombs.
void flyBird(World& world, Bird& bird, Input input);

/// Counts near misses, and lets the first threat that touches the bird hit it.
void endangerBird(World& world, Bird& bird);

/// Brings a fallen partner back, and hands out what the difficulty grants at each stage.
void refreshBird(const World& world, Bird& bird);

} // namespace game::campaign
