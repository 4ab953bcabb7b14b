// The rules of release 1.0.0. Stored runs depend on every number under this folder: change none.

#include "game/campaign/ruleset.h"

#include "game/campaign/rules1/stages/stages.h"

namespace game::campaign::rules1 {
namespace {

std::array<Gun, weaponCount> weapons()
{
    constexpr int lifeTicks = ticksIn(1.3);
    return {{{.shape = ShotShape::Spread,
              .shotSpeed = perTick(620),
              .unitsApart = 3,
              .lifeTicks = lifeTicks,
              .levels = {{{3, 7, 9, 7}, {5, 6, 9, 7}, {7, 6, 9, 7}}}},
             {.shape = ShotShape::Piercing,
              .shotSpeed = perTick(840),
              .unitsApart = 11,
              .lifeTicks = lifeTicks,
              .levels = {{{1, 14, 8, 0}, {2, 10, 8, 0}, {3, 8, 8, 0}}},
              .pierces = true},
             {.shape = ShotShape::Homing,
              .shotSpeed = perTick(440),
              .unitsApart = 10,
              .lifeTicks = lifeTicks,
              .levels = {{{2, 7, 11, 24}, {3, 7, 12, 24}, {4, 7, 12, 24}}},
              .homingPull = perTick(perTick(2400))}}};
}

Tuning tuning()
{
    return {
        .birds = {{.speed = perTick(280),
                   .focusSpeed = perTick(125),
                   .bomb = {.kind = BombKind::Wave, .damage = 260, .safeTicks = ticksIn(2)}}},
        .birdRadius = 3,
        .birdTopLeft = {20, 60},
        .birdBottomRight = {620, 456},
        .startHeight = 410,
        .partnerOffset = 120,
        .lives = 3,
        .mostLives = 6,
        .bombs = 3,
        .bombsAfterHit = 2,
        .mostBombs = 5,
        .safeTicksAfterHit = ticksIn(2.5),

        .weapons = weapons(),
        .focusedFanShare = 0.65F,
        .shotRadius = 5,

        .curlTicks = ticksIn(2),
        .bulletLifeTicks = ticksIn(12),
        .shockwaveSpeed = perTick(620),
        .hitShockwaveReach = 150,

        .carrier = &carrier,
        .pickupSpeed = perTick(62),
        .pickupRadius = 26,
        .magnetRadius = 56,
        .magnetSpeed = perTick(240),
        .weaponCycleTicks = ticksIn(2),

        .spawnClearance = 36,
        .warningTicks = ticksIn(0.9),
        .bossBurnOutTicks = ticksIn(10),

        .wellReach = 210,
        .wellDrag = perTick(105),
        .wellBend = perTick(perTick(150)),
        .wellShotBend = perTick(perTick(1500)),
        .wellSwallowRadius = 16,

        .chainTicks = ticksIn(2.5),
        .linksPerKill = 1,
        .linksPerNearMiss = 1,
        .linksPerMultiple = 10,
        .topMultiplier = 8,
        .nearMissGap = 16,
        .nearMissPoints = 20,
        .pickupPoints = 200,
        .clearBonusPerStage = 5000,
        .unharmedBonus = 20000,

        .titleTicks = ticksIn(2.5),
        .bossWarningTicks = ticksIn(3),
        .bossRestTicks = ticksIn(1.5),
        .tallyTicks = ticksIn(5),
        .coopBossHealthShare = 1.7F,
        .difficulties = {{{0.78F, 0.8F, 1.3F, true}, {1, 1, 1}, {1.04F, 1.05F, 0.9F}, {1.18F, 1.15F, 0.8F}}},

        .checksumsOutlineOnly = true,
    };
}

} // namespace

const Ruleset& ruleset()
{
    static const Ruleset rules{
        .tuning = tuning(),
        .stages = {nightSky(), asteroidBelt(), minefield(), gravityWells(), convoyLanes(), motherShip()},
        .lessons = {{Lesson::Move, 2.5, 7},
                    {Lesson::Fire, 3.5, 14},
                    {Lesson::Pickup, 11, 20},
                    {Lesson::Focus, 19.5, 25.5},
                    {Lesson::Bomb, 25.5, 30}}};
    return rules;
}

} // namespace game::campaign::rules1
