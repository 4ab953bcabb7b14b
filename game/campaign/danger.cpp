#include "game/campaign/danger.h"

#include "game/campaign/meter.h"

namespace game::campaign {
namespace {

void hit(World& world, Bird& bird, Hazard hazard, Vec2 threat, float threatRadius)
{
    if (world.birdsSpared) {
        return;
    }
    const Tuning& tuning = *world.tuning;
    world.events.push_back(
        {bird.shielded ? EventKind::ShieldBroken : EventKind::PlayerHit, bird.at, 0, bird.player});
    ++world.hitsAndBombs;
    bird.lastHazard = hazard;
    if (bird.shielded) {
        bird.shielded = false;
    } else {
        --bird.lives;
        bird.weaponLevel = std::max(1, bird.weaponLevel - 1);
        bird.bombs = bird.flying() ? std::max(bird.bombs, tuning.bombsAfterHit) : 0;
        bird.frenzyTicks = 0;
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

void endangerBird(World& world, Bird& bird)
{
    const float birdRadius = world.tuning->birdRadius;
    const float nearMissGap = world.tuning->nearMissGap;
    for (Bullet& bullet : world.bullets) {
        const Vec2 way = bullet.at - bird.at;
        const float touch = bullet.kind->radius + birdRadius;
        if (!within(way, touch + nearMissGap)) {
            continue;
        }
        if (within(way, touch)) {
            hit(world, bird, {.bullet = bullet.kind->shape}, bullet.at, bullet.kind->radius);
            return;
        }
        if (!bullet.grazed && dot(way, bullet.velocity) > 0) {
            bullet.grazed = true;
            world.events.push_back(
                {EventKind::NearMiss, bullet.at, world.score.countNearMiss(), bird.player});
            noteNearMiss(world, bird);
        }
    }
    for (const Strike& strike : world.strikes) {
        if (strike.burning() && within(strike.nearestTo(bird.at) - bird.at, strike.radius + birdRadius)) {
            const Hazard hazard{strike.reach > 0 ? Hazard::Kind::Beam : Hazard::Kind::Blast};
            hit(world, bird, hazard, strike.nearestTo(bird.at), strike.radius);
            return;
        }
    }
    for (const Enemy& enemy : world.enemies) {
        if (enemy.touches(bird.at, birdRadius)) {
            const Hazard hazard{.kind = Hazard::Kind::Collision, .enemy = enemy.kind->species};
            hit(world, bird, hazard, enemy.at, enemy.kind->outerRadius());
            return;
        }
    }
}

} // namespace game::campaign
