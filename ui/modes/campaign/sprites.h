#pragma once

#include "game/campaign/bullet.h"
#include "game/campaign/pickup.h"
#include "game/campaign/species.h"
#include "ui/view/sprite.h"

namespace ui::campaign {

struct EnemyLook {
    game::campaign::Species species;
    Sprite sprite;
    Sprite debris;
    bool banks = false; ///< It leans into its turns.
    float spin = 0;     ///< Degrees a tick.
};

struct BulletLook {
    Sprite sprite;
    bool pointed = false; ///< Turned along its path.
    float spin = 0;       ///< Degrees a tick.
};

struct WeaponLook {
    Sprite pickup;
    std::array<Sprite, 3> shots; ///< For each level.
    std::array<Sprite, 3> muzzleFlashes;
    Sprite spark;
    Sprite impact;
};

const EnemyLook& lookOf(game::campaign::Species species);
const BulletLook& lookOf(game::campaign::BulletShape shape);
const WeaponLook& lookOf(game::campaign::Weapon weapon);
/// Of any gift but a weapon.
const Sprite& spriteOf(game::campaign::Gift gift);
/// As it is drawn on the left of its boss. lookOf() gives the right one.
const Sprite& leftPartOf(game::campaign::Species part);

/// Adds all of the above but the bosses, which are drawn from their rigs, and the parts of other stages.
void enlistLooks(Cast& cast, int stage);

} // namespace ui::campaign
