#pragma once

#include "game/campaign/bullet.h"
#include "game/campaign/gun.h"
#include "game/core/ticks.h"

#include <vector>

namespace game::campaign {

struct EnemyKind;

enum class BombKind : std::uint8_t {
    Wave,  ///< A Shockwave that crosses the field.
    Lance, ///< A Blaze that runs from the bird to the top of the field, and moves with it.
    Nova,  ///< A round Blaze that stays where it was dropped.
};

struct BombTuning {
    BombKind kind = BombKind::Wave;
    int damage = 0; ///< Once from a wave, and at every pulse of a blaze.
    int safeTicks = 0;
    float radius = 0;  ///< Only for a blaze.
    int burnTicks = 0; ///< Only for a blaze.
};

struct BirdTuning {
    float speed = 0;
    float focusSpeed = 0;
    BombTuning bomb;
    std::optional<Gun> fastGun;    ///< Fires along with the weapon.
    std::optional<Gun> focusedGun; ///< Replaces fastGun while the bird moves slowly.
};

/// The patterns themselves differ too: see World::pick.
struct DifficultyTuning {
    float bulletSpeedShare = 1;
    float bossHealthShare = 1;
    float warningShare = 1; ///< Of the time for which a heavy attack is announced.
    bool shieldEachStage = false;
    int fewestEnemies = 0; ///< Below this, a stage sends reinforcements.
};

struct GemTuning {
    /// A kill drops one gem, and one more for each time that its points hold this number.
    int killPointsPerGem = 0;
    int points = 0;
    int goldPoints = 0;
    int goldLinks = 0; ///< A plain gem adds one link to the chain.
    float fallSpeed = 0;
    float magnetRadius = 0;
    float magnetHeight = 0; ///< A bird above this line draws in every gem.
    float flySpeed = 0;
};

/// The meter is full at 1.
struct MeterTuning {
    float atStart = 0;
    float perNearMiss = 0;
    float perGem = 0;
    float perCloseDamage = 0;
    float closeRange = 0; ///< Within it a bird's hits fill the meter, and its kills drop twice the gems.
    int frenzyTicks = 0;
};

struct ReviveTuning {
    float radius = 0;
    int ticks = 0;      ///< How long a partner must stay that near.
    int extraTicks = 0; ///< Added for each revival so far.
};

/// The numbers of one version of the rules. What a version lacks is left empty or at zero.
/// Lengths are in field units, and speeds in units a tick.
struct Tuning {
    // Birds
    std::vector<BirdTuning> birds; ///< By BirdKind.
    float birdRadius = 0;
    Vec2 birdTopLeft;
    Vec2 birdBottomRight;
    float startHeight = 0;
    float partnerOffset = 0; ///< How far to the right of the first bird the second starts.
    int lives = 0;
    int mostLives = 0;
    int bombs = 0;
    int bombsAfterHit = 0; ///< A hit tops the bombs up to this.
    int mostBombs = 0;
    int safeTicksAfterHit = 0;
    bool slowPointerFocuses = false; ///< A pointer has no slow key, so moving it slowly counts as one.
    std::optional<ReviveTuning> revive;

    // Weapons
    std::array<Gun, weaponCount> weapons; ///< By Weapon.
    float focusedFanShare = 1;
    float shotRadius = 0;

    // Bullets, and the shock waves that sweep them away
    int curlTicks = 0;
    int bulletLifeTicks = 0; ///< Ends an orbit round a gravity well.
    int extraBounces = 0;
    Volley revenge{.count = 0}; ///< What every enemy fires as it is shot down.
    float shockwaveSpeed = 0;
    float hitShockwaveReach = 0;

    // Pick-ups
    const EnemyKind* carrier = nullptr;
    float pickupSpeed = 0;
    float pickupRadius = 0;
    float magnetRadius = 0;
    float magnetSpeed = 0;
    int weaponCycleTicks = 0;

    // Fairness
    float spawnClearance = 0; ///< Between a bird and anything that appears.
    int warningTicks = 0;
    int bossBurnOutTicks = 1; ///< The most that a phase lasts beyond its time.

    // Gravity wells, at their strongest
    float wellReach = 0;
    float wellDrag = 0; ///< On birds.
    float wellBend = 0; ///< On bullets, in units a tick, each tick.
    float wellShotBend = 0;
    float wellSwallowRadius = 0;

    // Scoring
    int chainTicks = 0;
    int linksPerKill = 0;
    int linksPerNearMiss = 0;
    int linksPerMultiple = 1;
    int topMultiplier = 1;
    float chainShareAfterHit = 0;
    float nearMissGap = 0;
    int nearMissPoints = 0;
    int pickupPoints = 0;
    int clearBonusPerStage = 0;
    int unharmedBonus = 0;
    int captureBonusShare = 0; ///< Times the boss's points. It runs down to half with the phase's time.
    int bonusPerLifeLeft = 0;
    int bonusPerBombLeft = 0;
    std::vector<std::int64_t> extraLifeScores;
    std::optional<GemTuning> gems;
    std::optional<MeterTuning> meter;

    // Stages
    int titleTicks = 0;
    int bossWarningTicks = 0;
    int bossRestTicks = 0; ///< Between phases.
    int tallyTicks = 0;
    int briefPauseTicks = 0; ///< A mid-boss's entrance, and a practised fight's entrance and tally.
    int storyTicks = 0;
    int reinforcementTicks = 0; ///< The least time between two squads.
    float coopBossHealthShare = 1;
    float partDamageShare = 0; ///< Of a part's health, which its boss loses as it breaks.
    std::array<DifficultyTuning, 4> difficulties;

    /// The first release's replays hold checksums of little more than where things are.
    bool checksumsOutlineOnly = false;
};

} // namespace game::campaign
