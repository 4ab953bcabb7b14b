#pragma once

#include "game/core/geometry.h"

#include <cstdint>
#include <vector>

namespace game {

enum class EventKind : std::uint8_t {
    // Every mode
    EngineStarted,
    // Classic
    ShotFired, ///< Comes with the white flash.
    // Classic and Campaign
    EnemyDestroyed, ///< `amount` is the points won.
    PlayerHit,
    // League
    CountdownBeat, ///< `amount` is 3, 2 or 1.
    KickOff,
    Jumped,
    BallHit,     ///< `amount` is the force, from 0 to 100.
    BallBounced, ///< `amount` is the force, from 0 to 100.
    KartsBumped, ///< `amount` is the force, from 0 to 100.
    Saved,
    GoalScored, ///< `player` is the side that it counts for.
    // Campaign
    WeaponFired, ///< `amount` is the weapon.
    EnemyHit,
    ShotDeflected,
    EnemyFired,
    AttackAnnounced,
    HeavyAttack,
    NearMiss,
    PickupTaken,
    LifeGained,
    ShieldBroken,
    BombDropped,
    BossArrived,
    BossPhaseEnded,
    BossDestroyed,
    StageStarted, ///< `amount` is the stage, from 0.
    StageCleared,
};

/// Something that happened in a tick. Sound, effects and rumble answer it; the rules do not wait for them.
struct Event {
    EventKind kind = EventKind::EngineStarted;
    Vec2 at;
    int amount = 0;
    int player = 0;
};

using Events = std::vector<Event>;

} // namespace game
