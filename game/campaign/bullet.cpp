#include "game/campaign/bullet.h"

#include "game/campaign/world.h"

namespace game::campaign {
namespace {

constexpr float rowSlowing = 0.13F;
constexpr float petalSwell = 0.13F;
constexpr int curlTicks = ticksIn(2);
constexpr int lifeTicks = ticksIn(12); ///< Ends an orbit round a gravity well.

bool isSpent(const World& world, const Bullet& bullet)
{
    return !inField(bullet.at, bullet.kind->outerRadius) || bullet.age > lifeTicks ||
           std::ranges::any_of(world.wells, [&](Vec2 well) {
               return within(well - bullet.at, world.tuning->wellSwallowRadius);
           });
}

} // namespace

void fire(World& world, Vec2 muzzle, float degrees, const Volley& volley)
{
    if (volley.count == 0 || !inPlainSight(muzzle) || world.crowdsBird(muzzle, volley.kind->radius)) {
        return;
    }
    // Curl and fall are scaled with the speed, so that a pattern keeps its shape at every pace.
    const float pace = world.level().bulletSpeedShare * world.haste;
    const float apart = volley.apart > 0 ? volley.apart : fullCircle / volley.count;
    for (int index = 0; index < volley.count; ++index) {
        const float offset = apart * (volley.apart > 0 ? fromMiddle(index, volley.count) : index);
        const float swell = volley.petals > 0 ? 1 + petalSwell * direction(offset * volley.petals).x : 1;
        const Vec2 velocity = direction(degrees + offset) * (perTick(volley.speed) * pace * swell);
        for (int row = 0; row < volley.rows; ++row) {
            world.bullets.push_back({.kind = volley.kind,
                                     .at = muzzle,
                                     .velocity = velocity * (1 - row * rowSlowing),
                                     .curl = perTick(volley.curl) * pace,
                                     .fall = perTick(perTick(volley.fall)) * pace * pace});
        }
    }
    world.raiseOnce({EventKind::EnemyFired, muzzle});
}

void fireAimed(World& world, Vec2 muzzle, const Volley& volley)
{
    fire(world, muzzle, world.aim(muzzle), volley);
}

void moveBullets(World& world)
{
    for (Bullet& bullet : world.bullets) {
        if (++bullet.age < curlTicks && bullet.curl != 0) {
            bullet.velocity = rotated(bullet.velocity, bullet.curl);
        }
        if (!world.wells.empty()) {
            bullet.velocity += world.gravity(bullet.at) * world.tuning->wellBend;
        }
        bullet.velocity.y += bullet.fall;
        bullet.at += bullet.velocity;
    }
    std::erase_if(world.bullets, [&world](const Bullet& bullet) { return isSpent(world, bullet); });
}

} // namespace game::campaign
