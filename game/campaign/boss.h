#pragma once

#include "game/campaign/world.h"

namespace game::campaign {

/// One attack of a boss, with health and time of its own. The body's clock starts anew with each.
struct BossPhase {
    BossPhaseId id = BossPhaseId::Unnamed;
    Behaviour act = nullptr;
    double seconds = 0; ///< After these the boss burns out by itself, and pays nothing.
    float healthShare = 1;
    Gift gift = Gift::None;                ///< Dropped as it ends.
    Difficulty easiest = Difficulty::Easy; ///< Easier levels leave it out.
};

struct Boss {
    EnemyKind body; ///< Its health and points are those of one phase.
    EnemyKind part;
    /// Where its parts sit, from the body's centre. They are mended between phases.
    std::vector<Vec2> mounts;
    std::vector<BossPhase> phases;
};

inline constexpr Vec2 bossHome{midField, 118};

/// Sways about the boss's home, `reach` to each side.
inline void patrol(Enemy& self, float reach, float period)
{
    self.glideTo(bossHome + Vec2{reach * self.swing(period), 0});
}

/// The part on one of Boss::mounts, or null once it is broken.
inline const Enemy* partOf(World& world, const Enemy& body, int mount)
{
    return world.findEnemy(body.id + 1 + mount);
}

} // namespace game::campaign
