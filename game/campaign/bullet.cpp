#include "game/campaign/bullet.h"

#include "game/campaign/world.h"

namespace game::campaign {
namespace {

/// By how much a bullet at `offset` degrees from the volley's heading is faster than the volley.
float speedShare(const Volley& volley, float offset)
{
    if (volley.corners > 0) {
        const float side = fullCircle / volley.corners;
        const float fromCorner = std::abs(offset) - side * static_cast<int>(std::abs(offset) / side);
        return direction(side / 2).x / direction(fromCorner - side / 2).x;
    }
    return volley.petals > 0 ? 1 + volley.swell * direction(offset * volley.petals).x : 1;
}

void followCourse(const World& world, Bullet& bullet)
{
    const Course& course = bullet.course;
    const float change = (course.endSpeed - 1) / bullet.courseTicks;
    bullet.velocity *= (1 + change * bullet.age) / (1 + change * (bullet.age - 1));
    if (bullet.age < bullet.courseTicks) {
        return;
    }
    const float speed = length(bullet.velocity) / course.endSpeed * course.nextSpeed;
    // One that aimed from right beside a bird could not be dodged.
    const bool aims = course.then == Course::Sequel::Aim && !world.crowdsBird(bullet.at, bullet.kind->radius);
    bullet.velocity =
        direction((aims ? world.aim(bullet.at) : degreesOf(bullet.velocity)) + course.turn) * speed;
    bullet.curl = 0;
}

bool bursts(const Bullet& bullet)
{
    return bullet.age == bullet.courseTicks && bullet.course.then == Course::Sequel::Burst;
}

void bounce(Bullet& bullet)
{
    if ((bullet.at.x < 0 && bullet.velocity.x < 0) || (bullet.at.x > fieldSize.x && bullet.velocity.x > 0)) {
        bullet.velocity.x = -bullet.velocity.x;
        bullet.at.x += bullet.velocity.x;
        bullet.curl = -bullet.curl;
        --bullet.bounces;
    }
}

bool isSpent(const World& world, const Bullet& bullet)
{
    return !inField(bullet.at, bullet.kind->outerRadius) || bullet.age > world.tuning->bulletLifeTicks ||
           bursts(bullet) || std::ranges::any_of(world.wells, [&](Vec2 well) {
               return within(well - bullet.at, world.tuning->wellSwallowRadius);
           });
}

} // namespace

void fire(World& world, Vec2 muzzle, float degrees, const Volley& volley)
{
    if (volley.count == 0 || !inPlainSight(muzzle) || world.crowdsBird(muzzle, volley.kind->radius)) {
        return;
    }
    // Curl, fall and course are scaled with the speed, so that a pattern keeps its shape at every pace.
    const float pace = world.bulletPace();
    const float apart = volley.apart > 0 ? volley.apart : fullCircle / volley.count;
    for (int index = 0; index < volley.count; ++index) {
        const float offset = apart * (volley.apart > 0 ? fromMiddle(index, volley.count) : index);
        const Vec2 velocity =
            direction(degrees + offset) * (perTick(volley.speed) * pace * speedShare(volley, offset));
        for (int row = 0; row < volley.rows; ++row) {
            world.bullets.push_back({.kind = volley.kind,
                                     .at = muzzle,
                                     .velocity = velocity * (1 - row * volley.rowSlowing),
                                     .curl = perTick(volley.curl) * pace,
                                     .fall = perTick(perTick(volley.fall)) * pace * pace,
                                     .bounces = volley.bounces + world.tuning->extraBounces,
                                     .courseTicks = ticksIn(volley.course.seconds / pace),
                                     .course = volley.course});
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
    std::vector<Bullet> shells;
    for (Bullet& bullet : world.bullets) {
        if (++bullet.age < world.tuning->curlTicks && bullet.curl != 0) {
            bullet.velocity = rotated(bullet.velocity, bullet.curl);
        }
        if (bullet.age <= bullet.courseTicks) {
            followCourse(world, bullet);
        }
        if (!world.wells.empty()) {
            bullet.velocity += world.gravity(bullet.at) * world.tuning->wellBend;
        }
        bullet.velocity.y += bullet.fall;
        bullet.at += bullet.velocity;
        if (bullet.bounces > 0) {
            bounce(bullet);
        }
        if (bursts(bullet)) {
            shells.push_back(bullet);
        }
    }
    std::erase_if(world.bullets, [&world](const Bullet& bullet) { return isSpent(world, bullet); });
    for (const Bullet& shell : shells) {
        fire(world, shell.at, degreesOf(shell.velocity),
             {.kind = shell.course.piece,
              .speed = length(shell.velocity) * ticksPerSecond / world.bulletPace(),
              .count = shell.course.pieces,
              .rows = shell.course.pieceRows});
    }
}

} // namespace game::campaign
