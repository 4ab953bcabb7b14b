// Three birds, gems and the meter, mid-bosses, named phases and the extra stage.

#include "game/campaign/ruleset.h"

#include "game/campaign/rules2/stages/stages.h"

namespace game::campaign::rules2 {
namespace {

constexpr int acrossFieldTicks = ticksIn(1.3);

/// The all-rounder. Its feathers fan out to the sides, and close up into quills.
BirdTuning cardinal()
{
    return {.speed = perTick(280),
            .focusSpeed = perTick(125),
            .bomb = {.kind = BombKind::Wave, .damage = 300, .safeTicks = ticksIn(2)},
            .fastGun = Gun{.shape = ShotShape::Feather,
                           .shotSpeed = perTick(560),
                           .unitsApart = 24,
                           .lifeTicks = acrossFieldTicks,
                           .levels = {{{2, 6, 14, 26}, {2, 7, 14, 26}, {2, 8, 14, 26}}}},
            .focusedGun = Gun{.shape = ShotShape::Quill,
                              .shotSpeed = perTick(760),
                              .unitsApart = 30,
                              .lifeTicks = acrossFieldTicks,
                              .levels = {{{2, 6, 10, 0}, {2, 7, 10, 0}, {2, 8, 10, 0}}}}};
}

/// The fastest. Its darts cover its flanks, and its ray pierces but does not reach far.
BirdTuning swift()
{
    return {.speed = perTick(325),
            .focusSpeed = perTick(140),
            .bomb = {.kind = BombKind::Lance,
                     .damage = 40,
                     .safeTicks = ticksIn(2.5),
                     .radius = 52,
                     .burnTicks = ticksIn(2.3)},
            .fastGun = Gun{.shape = ShotShape::Dart,
                           .shotSpeed = perTick(700),
                           .unitsApart = 6,
                           .lifeTicks = ticksIn(0.6),
                           .levels = {{{5, 4, 12, 32}, {5, 5, 12, 32}, {5, 6, 12, 32}}}},
            .focusedGun = Gun{.shape = ShotShape::Ray,
                              .shotSpeed = perTick(1000),
                              .lifeTicks = ticksIn(0.27),
                              .levels = {{{1, 6, 5, 0}, {1, 7, 5, 0}, {1, 8, 5, 0}}},
                              .pierces = true}};
}

/// The slowest. Its wisps find their own way, and its moons burst over all that is near.
BirdTuning owl()
{
    return {.speed = perTick(260),
            .focusSpeed = perTick(115),
            .bomb = {.kind = BombKind::Nova,
                     .damage = 24,
                     .safeTicks = ticksIn(1.5),
                     .radius = 140,
                     .burnTicks = ticksIn(3.5)},
            .fastGun = Gun{.shape = ShotShape::Wisp,
                           .shotSpeed = perTick(340),
                           .unitsApart = 30,
                           .lifeTicks = ticksIn(1.6),
                           .levels = {{{2, 7, 20, 100}, {2, 9, 20, 100}, {2, 11, 20, 100}}},
                           .homingPull = perTick(perTick(1800))},
            .focusedGun = Gun{.shape = ShotShape::Moon,
                              .shotSpeed = perTick(430),
                              .lifeTicks = acrossFieldTicks,
                              .levels = {{{1, 21, 24, 0}, {1, 24, 24, 0}, {1, 27, 24, 0}}},
                              .splashRadius = 56}};
}

void setScoring(Tuning& tuning)
{
    tuning.gems = {.killPointsPerGem = 150,
                   .points = 10,
                   .goldPoints = 100,
                   .goldLinks = 5,
                   .fallSpeed = perTick(95),
                   .magnetRadius = 70,
                   .magnetHeight = 190,
                   .flySpeed = perTick(640)};
    tuning.meter = {.atStart = 0.8F, // So that the first stage can show what it is for.
                    .perNearMiss = 1.F / 40,
                    .perGem = 1.F / 400,
                    .perCloseDamage = 1.F / 2600,
                    .closeRange = 150,
                    .frenzyTicks = ticksIn(5)};
    tuning.chainTicks = ticksIn(6);
    tuning.linksPerKill = 0;
    tuning.linksPerNearMiss = 0;
    tuning.linksPerMultiple = 100;
    tuning.topMultiplier = 99;
    tuning.chainShareAfterHit = 0.5F;
    tuning.clearBonusPerStage = 10000;
    tuning.unharmedBonus = 50000;
    tuning.captureBonusShare = 2;
    tuning.bonusPerLifeLeft = 200000;
    tuning.bonusPerBombLeft = 50000;
    tuning.extraLifeScores = {250'000, 1'500'000, 3'000'000, 6'000'000, 12'000'000, 25'000'000};
}

Tuning tuning()
{
    Tuning tuning = rules1::ruleset().tuning;
    tuning.birds = {cardinal(), swift(), owl()};
    // The first player's keys are the arrows, on the right of the keyboard.
    tuning.partnerOffset = -120;
    tuning.slowPointerFocuses = true;
    tuning.revive = {.radius = 44, .ticks = ticksIn(1.5), .extraTicks = ticksIn(1.5)};

    auto& [spread, piercing, homing] = tuning.weapons;
    spread.levels = {{{3, 7, 9, 8}, {5, 5, 9, 8}, {7, 5, 9, 8}}};
    piercing.levels = {{{1, 20, 10, 0}, {2, 13, 11, 0}, {3, 11, 12, 0}}};
    homing.levels = {{{2, 10, 11, 24}, {3, 9, 12, 24}, {4, 9, 12, 24}}};
    tuning.bulletLifeTicks = ticksIn(15);
    setScoring(tuning);

    tuning.bossBurnOutTicks = 1;
    tuning.partDamageShare = 0.6F;
    tuning.titleTicks = ticksIn(1.5);
    tuning.bossWarningTicks = ticksIn(2.5);
    tuning.bossRestTicks = ticksIn(1);
    tuning.tallyTicks = ticksIn(4.5);
    tuning.briefPauseTicks = ticksIn(1.5);
    tuning.storyTicks = ticksIn(10);
    tuning.reinforcementTicks = ticksIn(1.2);
    tuning.difficulties = {{{0.78F, 0.8F, 1.3F, true, 2},
                            {1, 1, 1, false, 4},
                            {1.05F, 1.05F, 0.9F, false, 4},
                            {1.1F, 1.05F, 0.8F, false, 4}}};
    tuning.checksumsOutlineOnly = false;
    return tuning;
}

} // namespace

const Ruleset& ruleset()
{
    static const Ruleset rules{.tuning = tuning(),
                               .stages = {nightSky(), asteroidBelt(), minefield(), gravityWells(),
                                          convoyLanes(), motherShip(), hallOfMirrors()},
                               .lessons = {{Lesson::Move, 1.5, 6},
                                           {Lesson::Fire, 2.5, 13},
                                           {Lesson::Pickup, 10, 19},
                                           {Lesson::Focus, 18.5, 24},
                                           {Lesson::Bomb, 24, 28.5},
                                           {Lesson::SpendMeter, 30, 120},
                                           {Lesson::FillMeter, 28.5, 42}}};
    return rules;
}

} // namespace game::campaign::rules2
