#include "game/campaign/bird.h"

#include "game/campaign/world.h"
#include "game/core/steering.h"

namespace game::campaign {
namespace {

void dropBomb(World& world, Bird& bird)
{
    --bird.bombs;
    bird.safeTicks = std::max(bird.safeTicks, world.tuning->safeTicksAfterBomb);
    world.shockwaves.push_back({.at = bird.at, .damage = world.tuning->bombDamage, .player = bird.player});
    world.events.push_back({EventKind::BombDropped, bird.at, 0, bird.player});
}

void hit(World& world, Bird& bird, Vec2 threat, float threatRadius)
{
    if (world.birdsSpared) {
        return;
    }
    const Tuning& tuning = *world.tuning;
    world.events.push_back(
        {bird.shielded ? EventKind::ShieldBroken : EventKind::PlayerHit, bird.at, 0, bird.player});
    if (bird.shielded) {
        bird.shielded = false;
    } else {
        --bird.lives;
        bird.weaponLevel = std::max(1, bird.weaponLevel - 1);
        bird.bombs = bird.flying() ? std::max(bird.bombs, tuning.bombsAfterHit) : 0;
        world.score.countHit();
    }
    if (std::ranges::none_of(world.birds, &Bird::flying)) {
        world.fatality = {bird.player, threat, threatRadius};
        return;
    }
    bird.safeTicks = tuning.safeTicksAfterHit;
    world.shockwaves.push_back({.at = bird.at, .reach = tuning.hitShockwaveReach});
}

} // namespace

Bird newBird(const Tuning& tuning, const Setup& setup, int player)
{
    constexpr float startHeight = 410;
    constexpr float partnersApart = 120;

    Bird bird;
    bird.lives = tuning.lives;
    bird.bombs = tuning.bombs;
    bird.weaponLevel = std::clamp(1 + setup.firstStage, 1, topWeaponLevel);
    bird.player = player;
    bird.at = {midField + (setup.players > 1 ? (player - 0.5F) * partnersApart : 0), startHeight};
    bird.before = bird.at;
    return bird;
}

Vec2 nextPlace(const World& world, Vec2 from, Input input)
{
    const Tuning& tuning = *world.tuning;
    const float speed = input.held(Button::Focus) ? tuning.focusSpeed : tuning.birdSpeed;
    const Vec2 drag = limited(world.gravity(from), 1) * tuning.wellDrag;
    return clamped(from + flightStep(input, from, speed) + drag, tuning.birdTopLeft, tuning.birdBottomRight);
}

void flyBird(World& world, Bird& bird, Input input)
{
    bird.before = bird.at;
    bird.at = nextPlace(world, bird.at, input);

    bird.focused = input.held(Button::Focus);
    bird.safeTicks = std::max(0, bird.safeTicks - 1);
    bird.reloadTicks = std::max(0, bird.reloadTicks - 1);
    if (input.held(Button::Fire) && bird.reloadTicks == 0) {
        fireWeapon(world, bird);
    }
    if (input.held(Button::Bomb) && !bird.bombHeld && bird.bombs > 0) {
        dropBomb(world, bird);
    }
    bird.bombHeld = input.held(Button::Bomb);
}

void endangerBird(World& world, Bird& bird)
{
    const float birdRadius = world.tuning->birdRadius;
    for (Bullet& bullet : world.bullets) {
        const Vec2 way = bullet.at - bird.at;
        const float touch = bullet.kind->radius + birdRadius;
        if (!within(way, touch + world.tuning->nearMissGap)) {
            continue;
        }
        if (within(way, touch)) {
            hit(world, bird, bullet.at, bullet.kind->radius);
            return;
        }
        if (!bullet.missed && dot(way, bullet.velocity) > 0) {
            bullet.missed = true;
            world.events.push_back(
                {EventKind::NearMiss, bullet.at, world.score.countNearMiss(), bird.player});
        }
    }
    for (const Strike& strike : world.strikes) {
        if (strike.burning() && within(strike.nearestTo(bird.at) - bird.at, strike.radius + birdRadius)) {
            hit(world, bird, strike.nearestTo(bird.at), strike.radius);
            return;
        }
    }
    for (const Enemy& enemy : world.enemies) {
        if (enemy.touches(bird.at, birdRadius)) {
            hit(world, bird, enemy.at, enemy.kind->outerRadius());
            return;
        }
    }
}

void refreshBird(const World& world, Bird& bird)
{
    if (!bird.flying()) {
        bird.lives = 1;
        bird.bombs = world.tuning->bombsAfterHit;
    }
    bird.shielded = bird.shielded || world.level().shieldEachStage;
}

} // namespace game::campaign
