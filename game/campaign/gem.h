#pragma once

#include "game/core/geometry.h"

#include <cstdint>

namespace game::campaign {

struct Enemy;
struct World;

enum class GemKind : std::uint8_t { None, Plain, Gold };

/// What kills and cancelled bullets leave behind. Each one that is collected lengthens the chain.
struct Gem {
    GemKind kind = GemKind::Plain;
    Vec2 at;
    Vec2 velocity;
    int age = 0;
    bool attracted = false; ///< On its way to the nearest bird.
};

/// Scatters the gems of an enemy that `player` has shot down.
void dropGems(World& world, const Enemy& enemy, int player);
/// Leaves a gem in place of a cancelled bullet. It finds its own way to a bird.
void leaveGem(World& world, GemKind kind, Vec2 at);
/// Moves the gems and lets the birds take them.
void moveGems(World& world);

} // namespace game::campaign
