#pragma once

#include <cstdint>

namespace game::campaign {

/// What an enemy is, to whoever looks at it. Each version of the rules has its own EnemyKind for one.
enum class Species : std::uint8_t {
    Pig,
    Scout,
    Carrier,
    Layer,
    Freighter,
    Escort,
    Turret,
    LargeRock,
    SmallRock,
    Mine,
    Well,
    Pylon,
    Diver,
    Gunner,
    Spinner,
    Sniper,
    Admiral,
    Astronomer,
    Baron,
    Crusher,
    Queen,
    Sapper
};

} // namespace game::campaign
