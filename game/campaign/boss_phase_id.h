#pragma once

#include <cstdint>

namespace game::campaign {

// Facts and milestones store this enum by number: append, and never reorder.
enum class BossPhaseId : std::uint8_t {
    Unnamed, ///< Every phase of the first rules.
    // The mid-bosses, by stage
    HotAir,
    PanningForGold,
    ShortFuse,
    LowOrbit,
    TowLine,
    DinnerIsServed,
    SevenYearsBadLuck,
    // The Baron
    StrafingRun,
    LoopTheLoop,
    BarrelRoll,
    PropellerWaltz,
    // The Crusher
    GravelRain,
    PileDriver,
    FaultLine,
    Grindstone,
    // The Sapper
    SeedBed,
    CreepingBarrage,
    ChainReaction,
    GrandFinale,
    // The Astronomer
    Epicycles,
    BinaryStar,
    Retrograde,
    Orrery,
    // The Admiral
    Broadside,
    TorpedoAlley,
    Searchlights,
    HighTide,
    // The Queen
    RoseGarden,
    Portcullis,
    Checkmate,
    Coronation,
    // The Great Boar
    Constellation,
    Kaleidoscope,
    MeteorStorm,
    EventHorizon,
    SpiralGalaxy,
    BigBang,
};

inline constexpr int bossPhaseIdCount = static_cast<int>(BossPhaseId::BigBang) + 1;

} // namespace game::campaign
