#pragma once

#include "game/campaign/enemies/kinds.h"
#include "game/campaign/squad.h"

namespace game::campaign {

inline constexpr int bossPhaseCount = 3;

/// The body's health and points are those of one phase. Its clock starts anew with each phase.
struct Boss {
    EnemyKind body;
    std::array<Behaviour, bossPhaseCount> phases;
};

inline constexpr Vec2 bossHome{midField, 118};

/// Sways about the boss's home, `reach` to each side.
inline void patrol(Enemy& self, float reach, float period)
{
    self.glideTo(bossHome + Vec2{reach * self.swing(period), 0});
}

/// Left and right, for what a boss has two of.
inline constexpr std::array sides{-1.F, 1.F};

extern const Boss baron;
extern const Boss crusher;
extern const Boss sapper;
extern const Boss astronomer;
extern const Boss admiral;
extern const Boss queen;

} // namespace game::campaign
