// The Baron, a flying ace: aimed fire, which teaches a player to keep moving.

#include "game/campaign/rules1/bosses/bosses.h"

namespace game::campaign::rules1 {
namespace {

constexpr Vec2 nose{0, 40};

Vec2 wing(const Enemy& self, float side)
{
    return self.at + Vec2{52 * side, 18};
}

void strafe(World& world, Enemy& self)
{
    patrol(self, 170, 8);
    if (self.every(2.4, 0.2) || (self.every(2.4, 0.7) && world.difficulty != Difficulty::Easy)) {
        for (const float side : sides) {
            fire(world, wing(self, side), world.aim(self.at),
                 {.kind = &needle,
                  .speed = 175,
                  .count = world.pick(1, 1, 3, 3),
                  .apart = 32,
                  .rows = world.pick(3, 3, 3, 4)});
        }
    }
    if (self.every(2.4, 1.4)) {
        const int count = world.pick(7, 11, 13, 17);
        fireAimed(world, self.at + nose, {.speed = 120, .count = count, .apart = 150.F / count, .rows = 2});
    }
}

void loopTheLoop(World& world, Enemy& self)
{
    self.glideTo(bossHome + Vec2{180 * self.swing(8), 20 + 40 * self.swing(4)});
    if (self.every(world.pick(1.3, 1.0, 0.8, 0.65), 0.3)) {
        fireAimed(world, self.at, {.kind = &star, .speed = 115, .count = world.pick(14, 22, 28, 34)});
    }
}

void cannonade(World& world, Enemy& self)
{
    patrol(self, 90, 7);
    if (self.every(world.pick(3.0, 2.4, 2.0, 1.7), 0.5)) {
        announce(world, {.at = self.at + nose,
                         .degrees = world.aim(self.at + nose),
                         .radius = cannonball.radius,
                         .owner = self.id,
                         .volley = {.kind = &cannonball, .speed = 300, .rows = 4}});
    }
    if (self.every(world.pick(0.6, 0.35, 0.32, 0.28))) {
        for (const float side : sides) {
            fire(world, wing(self, side), downward - side * (15 + 35 * self.swing(3.5F)),
                 {.speed = 130, .count = world.pick(2, 2, 3, 4), .apart = 28});
        }
    }
}

} // namespace

Boss baron()
{
    return {.body = {.species = Species::Baron,
                     .radius = 38,
                     .halfWidth = 24,
                     .health = 1500,
                     .points = 2000,
                     .speed = 170,
                     .role = Role::Boss},
            .phases = threePhases(strafe, loopTheLoop, cannonade)};
}

} // namespace game::campaign::rules1
