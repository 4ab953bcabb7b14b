#include "game/campaign/rules2/enemies.h"

namespace game::campaign::rules2 {
namespace {

/// Fires once as it comes into sight, and flies on along its curve.
void buzz(World& world, Enemy& self)
{
    if (self.age > ticksIn(0.6) && self.age <= ticksIn(3.6)) {
        self.velocity = rotated(self.velocity, perTick(self.turn));
    }
    self.facing = degreesOf(self.velocity);
    if (self.reaches(0.7) && self.id % world.pick(3, 1, 1, 1) == 0) {
        fireAimed(world, self.at,
                  {.kind = &grain,
                   .speed = 105,
                   .count = world.pick(1, 2, 3, 4),
                   .apart = world.pick(0.F, 30.F, 24.F, 20.F)});
    }
}

void dropFlowers(World& world, Enemy& self)
{
    if (holdPost(self, 7) && self.every(world.pick(1.9, 1.4, 1.2, 1.0), 0.7)) {
        fireAimed(
            world, self.at,
            {.speed = 170, .count = world.pick(12, 24, 30, 36), .petals = 6, .course = settling(0.7F, 0.5F)});
    }
}

void refract(World& world, Enemy& self)
{
    self.facing += perTick(self.post.x < midField ? 40 : -40);
    if (holdPost(self, 6.5) && self.every(world.pick(1.7, 1.3, 1.1, 0.95), 0.7)) {
        fire(world, self.at, self.facing,
             {.kind = &glint, .speed = 125, .count = world.pick(9, 15, 18, 24), .corners = 3, .bounces = 1});
    }
}

/// Marks its path, and then streaks down it with a tail that hangs in the sky before it drifts apart.
void streak(World& world, Enemy& self)
{
    constexpr int markTick = ticksIn(0.8);
    const int launchTick = markTick + warningTicks(world);
    if (self.age < markTick) {
        self.glideTo(self.post);
    } else if (self.age == markTick) {
        self.velocity = {};
        self.facing = downward + (self.at.x < midField ? -32 : 32);
        announce(world,
                 {.at = self.at, .degrees = self.facing, .radius = self.kind->radius, .owner = self.id});
    } else if (self.age == launchTick) {
        self.velocity = direction(self.facing) * perTick(300);
    } else if (self.age > launchTick && self.at.y < 330 && self.every(world.pick(0.2, 0.12, 0.1, 0.08))) {
        fire(world, self.at, self.facing,
             {.kind = &grain, .speed = 12, .count = 2, .apart = 130, .course = settling(1.6F, 6)});
    }
}

} // namespace

const EnemyKind drone{
    .species = Species::Drone, .radius = 11, .health = 16, .points = 40, .speed = 140, .act = buzz};

const EnemyKind bomber{.species = Species::Bomber,
                       .radius = 22,
                       .halfWidth = 14,
                       .health = 520,
                       .points = 900,
                       .speed = 220,
                       .act = dropFlowers};

const EnemyKind prism{
    .species = Species::Prism, .radius = 18, .health = 260, .points = 600, .speed = 220, .act = refract};

const EnemyKind comet{
    .species = Species::Comet, .radius = 14, .health = 160, .points = 400, .speed = 300, .act = streak};

void droneFlight(Squad& squad)
{
    const float x = squad.between(70, 250);
    for (int index = 0; index < 4; ++index) {
        squad.drop(drone, index * 0.12, x + index * 30, downward, -62);
    }
}

void droneSnake(Squad& squad)
{
    const float x = squad.between(60, 140);
    for (int index = 0; index < squad.pick(10, 14, 16, 18); ++index) {
        squad.drop(drone, index * 0.2, x, 75, -48);
    }
}

void droneCurtain(Squad& squad)
{
    for (int index = 0; index < 12; ++index) {
        squad.drop(drone, index * 0.16, 56 + index * 48, downward, index < 6 ? 55 : -55);
    }
}

void loneBomber(Squad& squad)
{
    squad.post(bomber, 0, {squad.between(220, midField), 105});
}

void bomberPair(Squad& squad)
{
    const float offset = squad.between(130, 180);
    squad.post(bomber, 0, {midField - offset, 100});
    squad.post(bomber, 0.7, {midField + offset, 100});
}

} // namespace game::campaign::rules2
