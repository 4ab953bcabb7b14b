#pragma once

#include "game/core/geometry.h"
#include "game/core/ticks.h"
#include "game/run/setup.h"

#include <array>

namespace game::campaign {

inline constexpr int weaponCount = 3;
inline constexpr int topWeaponLevel = 3;

struct WeaponLevel {
    int shots = 0;
    int damage = 0; ///< Of each shot.
    int reloadTicks = 0;
    float degreesApart = 0;
};

struct WeaponTuning {
    float shotSpeed = 0;
    float unitsApart = 0;
    std::array<WeaponLevel, topWeaponLevel> levels;
};

/// The patterns themselves differ too: see World::pick.
struct DifficultyTuning {
    float bulletSpeedShare = 1;
    float bossHealthShare = 1;
    float warningShare = 1; ///< Of the time for which a heavy attack is announced.
    bool shieldEachStage = false;
};

/// Lengths are in field units, and speeds in units a tick.
struct Tuning {
    // Birds
    float birdSpeed = perTick(280);
    float focusSpeed = perTick(125);
    float birdRadius = 3;
    Vec2 birdTopLeft{20, 60};
    Vec2 birdBottomRight{620, 456};
    int lives = 3;
    int mostLives = 6;
    int bombs = 3;
    int bombsAfterHit = 2; ///< At least.
    int mostBombs = 5;
    int safeTicksAfterHit = ticksIn(2.5);
    int safeTicksAfterBomb = ticksIn(2);

    // Weapons, in the order of the Weapon enum
    std::array<WeaponTuning, weaponCount> weapons{{
        {perTick(620), 3, {{{3, 7, 9, 7}, {5, 6, 9, 7}, {7, 6, 9, 7}}}},
        {perTick(840), 11, {{{1, 14, 8, 0}, {2, 10, 8, 0}, {3, 8, 8, 0}}}},
        {perTick(440), 10, {{{2, 7, 11, 24}, {3, 7, 12, 24}, {4, 7, 12, 24}}}},
    }};
    float focusedFanShare = 0.65F;
    float shotRadius = 5;
    float homingPull = perTick(perTick(2400)); ///< Units a tick, each tick.
    int shotLifeTicks = ticksIn(1.3);

    // Shock waves
    float shockwaveSpeed = perTick(620);
    float hitShockwaveReach = 150;
    int bombDamage = 260;

    // Pick-ups
    float pickupSpeed = perTick(62);
    float pickupRadius = 26;
    float magnetRadius = 56;
    float magnetSpeed = perTick(240);
    int weaponCycleTicks = ticksIn(2);

    // Fairness
    float spawnClearance = 36; ///< Between a bird and anything that appears.
    int warningTicks = ticksIn(0.9);
    int bossPatienceTicks = ticksIn(30); ///< In one phase. After it the boss burns out by itself,
    int bossBurnOutTicks = ticksIn(10);  ///< in no more than this.

    // Gravity wells, at their strongest
    float wellReach = 210;
    float wellDrag = perTick(105);          ///< On birds.
    float wellBend = perTick(perTick(150)); ///< On bullets, in units a tick, each tick.
    float wellShotBend = perTick(perTick(1500));
    float wellSwallowRadius = 16;

    // Scoring
    int chainTicks = ticksIn(2.5);
    int linksPerMultiple = 10;
    int topMultiplier = 8;
    float nearMissGap = 16;
    int nearMissPoints = 20;
    int pickupPoints = 200;
    int clearBonusPerStage = 5000;
    int unharmedBonus = 20000;

    // Stages
    int stages = 6;
    int titleTicks = ticksIn(2.5);
    int bossWarningTicks = ticksIn(3);
    int bossRestTicks = ticksIn(1.5); ///< Between phases.
    int tallyTicks = ticksIn(5);
    float coopBossHealthShare = 1.7F;
    std::array<DifficultyTuning, 4> difficulties{{
        {0.78F, 0.8F, 1.3F, true},
        {1, 1, 1},
        {1.04F, 1.05F, 0.9F},
        {1.18F, 1.15F, 0.8F},
    }};

    // Daily
    int wavesPerSky = 8;
    int wavesPerDifficulty = 32;
    int giftIntervalTicks = ticksIn(14);
    float wavesToDoublePace = 110; ///< The pace grows with the square of the count, so every run ends.
    float mostHaste = 1.4F;        ///< Bullets speed up with the pace, but no further than this.
};

/// One row for each version of the rules.
inline constexpr std::array tunings{Tuning{}};

} // namespace game::campaign
