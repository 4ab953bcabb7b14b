#include "game/campaign/rules1/enemies/kinds.h"
#include "game/campaign/world.h"

namespace game::campaign::rules1 {
namespace {

void dive(World& world, Enemy& self)
{
    constexpr int aimTick = ticksIn(1.2);
    const int diveTick = aimTick + warningTicks(world);
    if (self.age < aimTick) {
        self.glideTo(self.post);
    } else if (self.age == aimTick) {
        self.velocity = {};
        self.facing = world.aim(self.at);
        announce(world,
                 {.at = self.at, .degrees = self.facing, .radius = self.kind->radius, .owner = self.id});
    } else if (self.age == diveTick) {
        self.velocity = direction(self.facing) * perTick(world.pick(280, 360, 420, 480));
        fire(world, self.at, self.facing, {.speed = 140, .count = world.pick(0, 0, 2, 6), .apart = 26});
    }
}

void shootFans(World& world, Enemy& self)
{
    if (holdPost(self, 6.5) && self.every(world.pick(1.9, 1.5, 1.3, 1.1), 0.9)) {
        fireAimed(world, self.at,
                  {.speed = 145,
                   .count = world.pick(3, 3, 5, 7),
                   .apart = world.pick(26.F, 17.F, 14.F, 11.F),
                   .rows = world.pick(1, 2, 2, 2)});
    }
}

void spin(World& world, Enemy& self)
{
    self.facing += perTick(self.post.x < midField ? 55 : -55);
    if (holdPost(self, 7) && !self.during(0.8, 2.2) && self.every(world.pick(0.2, 0.15, 0.13, 0.12))) {
        fire(world, self.at, self.facing, {.kind = &star, .speed = 95, .count = world.pick(2, 3, 5, 6)});
    }
}

void snipe(World& world, Enemy& self)
{
    if (holdPost(self, 7.5) && self.every(world.pick(3.0, 2.4, 2.0, 1.6), 1.1)) {
        self.facing = world.aim(self.at);
        announce(world,
                 {.at = self.at,
                  .degrees = self.facing,
                  .radius = 5,
                  .burnTicks = ticksIn(0.4),
                  .owner = self.id,
                  .volley = {.kind = &needle, .speed = 210, .count = world.pick(0, 0, 2, 4), .apart = 16}});
    }
}

} // namespace

const EnemyKind diver{
    .species = Species::Diver, .radius = 14, .health = 40, .points = 150, .speed = 220, .act = dive};

const EnemyKind gunner{
    .species = Species::Gunner, .radius = 20, .health = 110, .points = 300, .speed = 200, .act = shootFans};

const EnemyKind spinner{
    .species = Species::Spinner, .radius = 20, .health = 200, .points = 500, .speed = 200, .act = spin};

const EnemyKind sniper{
    .species = Species::Sniper, .radius = 16, .health = 90, .points = 400, .speed = 220, .act = snipe};

} // namespace game::campaign::rules1
