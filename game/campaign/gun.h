#pragma once

#include "game/campaign/status.h"

namespace game::campaign {

enum class ShotShape : std::uint8_t {
    // The weapons, in the order of Weapon
    Spread,
    Piercing,
    Homing,
    // Each bird's own, at full speed and then while it moves slowly, in the order of BirdKind
    Feather,
    Quill,
    Dart,
    Ray,
    Wisp,
    Moon,
};

struct GunLevel {
    int shots = 0;
    int damage = 0; ///< Of each shot.
    int reloadTicks = 0;
    float degreesApart = 0;
};

/// A weapon, or a bird's own gun. Speeds are in units a tick.
struct Gun {
    ShotShape shape = ShotShape::Spread;
    float shotSpeed = 0;
    float unitsApart = 0;
    int lifeTicks = 0;
    std::array<GunLevel, topWeaponLevel> levels;
    bool pierces = false;   ///< Through shields, and on to the enemies behind.
    float homingPull = 0;   ///< Units a tick, each tick.
    float splashRadius = 0; ///< A hit also hurts the other enemies this near.
};

} // namespace game::campaign
