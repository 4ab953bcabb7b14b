#pragma once

#include "game/campaign/director.h"
#include "game/core/numbers.h"

#include <bitset>

namespace game::campaign {

/// A life that was lost.
struct Loss {
    int stage = 0;
    BossPhaseId phase = BossPhaseId::Unnamed; ///< Unnamed among the waves.
    Vec2 at;                                  ///< In whole units.
    Hazard hazard;

    friend bool operator==(const Loss&, const Loss&) = default;
};

/// What a game has achieved, for lists, statistics and medals. It only watches. A run stores it as its facts.
struct Logbook {
    using Phases = std::bitset<bossPhaseIdCount>; ///< By BossPhaseId.
    static_assert(bossPhaseIdCount < 64, "A set of phases is stored as one number");
    static constexpr int mostLosses = 12;

    /// Looks at a tick that has just been played.
    void watch(const World& world, const Director& director);
    /// Zeros are left out.
    Numbers facts() const;
    static Logbook from(const Numbers& facts);

    Phases attempted;
    Phases captured;
    std::vector<Loss> losses; ///< The latest, up to mostLosses.

    int livesLost = 0;
    int livesGained = 0;
    int shieldsLost = 0;
    int bombsDropped = 0;
    int volleysFired = 0;
    int metersSpent = 0;
    int mostBulletsGilded = 0; ///< On screen as a meter was spent.
    int topMultiplier = 0;
    int partsBroken = 0;
    int phasesTimedOut = 0;
    int midBossesBeaten = 0;
    int bossesBeaten = 0;
    int unharmedStages = 0; ///< In practice, a single fight counts as a stage.
    int revivals = 0;

    friend bool operator==(const Logbook&, const Logbook&) = default;
};

} // namespace game::campaign
