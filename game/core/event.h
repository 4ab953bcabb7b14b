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
    EnemyDestroyed, ///< `amount` is the points won. In Campaign `subject` is the campaign::Species.
    PlayerHit,
    // League
    CountdownBeat, ///< `amount` is 3, 2 or 1.
    KickOff,
    Jumped,
    BallHit,     ///< `amount` is the force, from 0 to 100.
    BallBounced, ///< `amount` is the force, from 0 to 100.
    KartsBumped, ///< `amount` is the force, from 0 to 100.
    Flipped,
    PowerHit, ///< Comes with its BallHit.
    PostHit,  ///< Comes with its BallBounced, and has the same `amount`.
    Saved,
    GoalScored, ///< `player` is the team that it counts for, and `amount` the scorer's seat.
    OwnGoal,    ///< Comes with its GoalScored. `player` is the seat to blame.
    MatchPoint, ///< At a kick-off. `player` is a team that has just come within a goal of winning.
    GoldenGoal, ///< The clock has run out on a level match.
    FullTime,
    AttemptPassed,
    AttemptFailed,
    DrillFinished, ///< `amount` is the league::Grade.
    // Campaign
    WeaponFired, ///< `amount` is the weapon.
    EnemyHit,
    ShotDeflected,
    EnemyFired,
    AttackAnnounced,
    HeavyAttack,
    NearMiss,
    BulletCancelled,
    LessonLearnt, ///< `subject` is the campaign::Lesson.
    PickupTaken,
    LifeGained,
    ShieldBroken,
    BombDropped, ///< `amount` is the campaign::BombKind.
    BossArrived,
    BossPhaseEnded,
    BossDestroyed,
    StageStarted, ///< `amount` is the stage, from 0.
    StageCleared,
    SetPieceStarted,
    MidBossArrived,
    MidBossDestroyed,  ///< `amount` is the points won.
    BossPhaseStarted,  ///< `amount` is the campaign::BossPhaseId.
    BossPhaseCaptured, ///< `amount` is the bonus, and `subject` the campaign::BossPhaseId.
    BossPhaseTimedOut,
    BossTimerBeat, ///< `amount` is the seconds left, from 5 down to 1.
    PartBroken,    ///< `amount` is the points won, and `subject` the campaign::Species.
    GemCollected,  ///< At most one in a tick.
    MeterFilled,
    MeterSpent, ///< `amount` is the number of bullets on screen.
    PartnerRevived,
};

/// Something that happened in a tick. Sound, effects and rumble react to it; the rules do not wait for them.
struct Event {
    EventKind kind = EventKind::EngineStarted;
    Vec2 at;
    int amount = 0;
    int player = 0;
    int subject = 0; ///< What it happened to, for the kinds that say so.
};

using Events = std::vector<Event>;

} // namespace game
