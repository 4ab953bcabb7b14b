#pragma once

#include "game/campaign/bird.h"
#include "game/campaign/shapes.h"

namespace game::campaign {

/// A bomb that goes on burning. It cancels the bullets in it and hurts the enemies.
struct Blaze {
    BombKind kind = BombKind::Nova;
    Vec2 at;
    float radius = 0;
    int player = 0;
    int ticksLeft = 0;

    /// It covers all within `radius` of the line that runs from `at` by this.
    Vec2 span() const { return {0, kind == BombKind::Lance ? -fieldSize.y : 0}; }
    Vec2 nearestTo(Vec2 point) const { return nearestOnLine(at, span(), point); }
};

void dropBomb(World& world, Bird& bird);
void moveBlazes(World& world);

} // namespace game::campaign
