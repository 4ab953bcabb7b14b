#include "game/campaign/shot.h"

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
        const Vec2 steered = shot.velocity + normalized(*way) * world.tuning->homingPull;
        shot.velocity = normalized(steered) * length(shot.velocity);
    }
}

bool deflects(const Enemy& enemy, const Shot& shot)
{
    const Vec2 front = direction(enemy.facing);
    const bool headOn = -dot(shot.velocity, front) > std::abs(cross(shot.velocity, front));
    return enemy.kind->shielded && headOn && shot.weapon != Weapon::Piercing;
}

void strikeEnemy(World& world, Shot& shot, Enemy& enemy)
{
    if (deflects(enemy, shot)) {
        world.raiseOnce({EventKind::ShotDeflected, shot.at, 0, shot.player});
    } else {
        world.raiseOnce({EventKind::EnemyHit, shot.at, shot.damage, shot.player});
        hurt(world, enemy, shot.damage, shot.player);
    }
    shot.victims[shot.victimCount++] = enemy.id;
    if (shot.weapon != Weapon::Piercing || shot.victimCount == std::ssize(shot.victims)) {
        shot.ticksLeft = 0;
    }
}

} // namespace

void fireWeapon(World& world, Bird& bird)
{
    const Tuning& tuning = *world.tuning;
    const WeaponTuning& weapon = tuning.weapons.at(static_cast<int>(bird.weapon));
    const WeaponLevel& level = weapon.levels.at(bird.weaponLevel - 1);
    const float degreesApart = level.degreesApart * (bird.focused ? tuning.focusedFanShare : 1);
    for (int index = 0; index < level.shots; ++index) {
        const float place = fromMiddle(index, level.shots);
        world.shots.push_back({.weapon = bird.weapon,
                               .at = bird.at + Vec2{place * weapon.unitsApart, -beakHeight},
                               .velocity = direction(place * degreesApart - downward) * weapon.shotSpeed,
                               .damage = level.damage,
                               .player = bird.player,
                               .ticksLeft = tuning.shotLifeTicks});
    }
    bird.reloadTicks = level.reloadTicks;
    world.events.push_back({EventKind::WeaponFired, bird.at, static_cast<int>(bird.weapon), bird.player});
}

void moveShots(World& world)
{
    for (Shot& shot : world.shots) {
        if (shot.weapon == Weapon::Homing) {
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
