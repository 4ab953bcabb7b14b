#include "game/campaign/shot.h"

#include "game/campaign/meter.h"
#include "game/campaign/world.h"

namespace game::campaign {
namespace {

constexpr float beakHeight = 18;

void home(const World& world, Shot& shot)
{
    std::optional<Vec2> way;
    for (const Enemy& enemy : world.enemies) {
        if (enemy.exposed() && (!way || lengthSquared(enemy.at - shot.at) < lengthSquared(*way))) {
            way = enemy.at - shot.at;
        }
    }
    if (way) {
        const Vec2 steered = shot.velocity + normalized(*way) * shot.gun->homingPull;
        shot.velocity = normalized(steered) * length(shot.velocity);
    }
}

bool deflects(const Enemy& enemy, const Shot& shot)
{
    const Vec2 front = direction(enemy.facing);
    const bool headOn = -dot(shot.velocity, front) > std::abs(cross(shot.velocity, front));
    return enemy.kind->shielded && headOn && !shot.gun->pierces;
}

void splash(World& world, const Shot& shot, const Enemy& struck)
{
    for (Enemy& enemy : world.enemies) {
        if (enemy.id != struck.id && enemy.exposed() && enemy.touches(shot.at, shot.gun->splashRadius)) {
            hurt(world, enemy, shot.damage, shot.player);
        }
    }
}

void strikeEnemy(World& world, Shot& shot, Enemy& enemy)
{
    if (deflects(enemy, shot)) {
        world.raiseOnce({EventKind::ShotDeflected, shot.at, 0, shot.player});
    } else {
        world.raiseOnce({EventKind::EnemyHit, shot.at, shot.damage, shot.player});
        noteHit(world, world.birds[shot.player], enemy, shot.damage);
        hurt(world, enemy, shot.damage, shot.player);
    }
    if (shot.gun->splashRadius > 0) {
        splash(world, shot, enemy);
    }
    shot.victims[shot.victimCount++] = enemy.id;
    if (!shot.gun->pierces || shot.victimCount == std::ssize(shot.victims)) {
        shot.ticksLeft = 0;
    }
}

/// Returns the ticks that the gun takes to reload.
int fireGun(World& world, const Bird& bird, const Gun& gun)
{
    const GunLevel& level = gun.levels.at(bird.weaponLevel - 1);
    const float degreesApart = level.degreesApart * (bird.focused ? world.tuning->focusedFanShare : 1);
    for (int index = 0; index < level.shots; ++index) {
        const float place = fromMiddle(index, level.shots);
        world.shots.push_back({.gun = &gun,
                               .at = bird.at + Vec2{place * gun.unitsApart, -beakHeight},
                               .velocity = direction(place * degreesApart - downward) * gun.shotSpeed,
                               .damage = level.damage,
                               .player = bird.player,
                               .ticksLeft = gun.lifeTicks});
    }
    return level.reloadTicks;
}

} // namespace

void fireGuns(World& world, Bird& bird)
{
    if (bird.reloadTicks == 0) {
        const int weapon = static_cast<int>(bird.weapon);
        bird.reloadTicks = fireGun(world, bird, world.tuning->weapons.at(weapon));
        world.events.push_back({EventKind::WeaponFired, bird.at, weapon, bird.player});
    }
    const BirdTuning& tuning = world.tuningOf(bird);
    const std::optional<Gun>& ownGun = bird.focused ? tuning.focusedGun : tuning.fastGun;
    if (ownGun && bird.ownReloadTicks == 0) {
        bird.ownReloadTicks = fireGun(world, bird, *ownGun);
    }
}

void moveShots(World& world)
{
    for (Shot& shot : world.shots) {
        if (shot.gun->homingPull > 0) {
            home(world, shot);
        }
        if (!world.wells.empty()) {
            shot.velocity += world.gravity(shot.at) * world.tuning->wellShotBend;
        }
        shot.at += shot.velocity;
        --shot.ticksLeft;
    }
    const float radius = world.tuning->shotRadius;
    for (Enemy& enemy : world.enemies) {
        for (Shot& shot : world.shots) {
            if (enemy.touches(shot.at, radius) && enemy.exposed() && shot.ticksLeft > 0 &&
                std::ranges::count(shot.victims, enemy.id) == 0) {
                strikeEnemy(world, shot, enemy);
            }
        }
    }
    std::erase_if(world.shots, [](const Shot& shot) { return shot.ticksLeft <= 0 || !inField(shot.at, 20); });
}

} // namespace game::campaign
