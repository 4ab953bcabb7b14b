#pragma once

#include <cstdint>

namespace game::campaign {

/// What an enemy is, to whoever looks at it. An EnemyKind says what it does in one version of the rules.
/// Facts store this enum by number: append, and never reorder.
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
    Sapper,
    GreatBoar,
    Drone,
    Bomber,
    Prism,
    Comet,
    // The mid-bosses, by stage
    Balloonist,
    Prospector,
    Grenadier,
    Satellite,
    Tug,
    Butler,
    Mirror,
    // The parts of the bosses, by stage
    WingGun,
    Saw,
    Mortar,
    Moon,
    DeckGun,
    Handmaid,
    Tusk,
};

inline constexpr int speciesCount = static_cast<int>(Species::Tusk) + 1;

} // namespace game::campaign
