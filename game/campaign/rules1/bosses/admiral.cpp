// The Admiral, in a battleship: ranks, lanes and crossfire.

#include "game/campaign/rules1/bosses/bosses.h"

namespace game::campaign::rules1 {
namespace {

/// `place` runs from -1 at the left end of the hull to 1 at the right.
Vec2 gunPort(const Enemy& self, float place)
{
    return self.at + Vec2{78 * place, 32};
}

void broadside(World& world, Enemy& self)
{
    patrol(self, 150, 12);
    if (self.every(world.pick(1.4, 1.1, 0.95, 0.8), 0.3)) {
        const int guns = world.pick(4, 6, 7, 8);
        const float aim = world.aim(self.at);
        for (int gun = 0; gun < guns; ++gun) {
            const float place = fromMiddle(gun, guns) * 2 / (guns - 1);
            fire(world, gunPort(self, place), aim - place * 26,
                 {.kind = &needle, .speed = 170, .rows = world.pick(2, 3, 4, 4)});
        }
    }
    if (self.every(7, 0.5)) {
        for (const float side : sides) {
            send(world, newEnemy(escort, self.at + Vec2{50 * side, 66}, downward - side * 12));
        }
    }
}

void mainGuns(World& world, Enemy& self)
{
    patrol(self, 100, 14);
    if (self.every(3.2, 0.4)) {
        const float aim = world.aim(self.at);
        for (const float place : {-1.F, 0.F, 1.F}) {
            announce(world, {.at = gunPort(self, place),
                             .degrees = aim - place * 7,
                             .radius = 11,
                             .burnTicks = ticksIn(1),
                             .owner = self.id});
        }
    }
    if (self.every(world.pick(1.2, 0.8, 0.64, 0.53))) {
        const int count = world.pick(8, 13, 17, 21);
        fire(world, gunPort(self, 0), downward + world.random.between(-12, 12),
             {.speed = 115, .count = count, .apart = 170.F / count, .rows = world.pick(1, 2, 2, 2)});
    }
}

void crossfire(World& world, Enemy& self)
{
    patrol(self, 60, 9);
    if (self.every(world.pick(0.42, 0.3, 0.27, 0.23))) {
        for (const float side : sides) {
            fire(world, gunPort(self, side), downward + side * 24 * self.swing(6),
                 {.kind = &needle,
                  .speed = 140,
                  .count = world.pick(3, 5, 6, 7),
                  .apart = world.pick(38.F, 29.F, 25.F, 22.F)});
        }
    }
    if (self.every(world.pick(3.6, 3.0, 2.4, 2.0), 1)) {
        const Vec2 muzzle = gunPort(self, 0);
        announce(world, {.at = muzzle,
                         .degrees = world.aim(muzzle),
                         .radius = cannonball.radius,
                         .owner = self.id,
                         .volley = {.kind = &cannonball, .speed = 280, .rows = 3}});
    }
}

} // namespace

Boss admiral()
{
    return {.body = {.species = Species::Admiral,
                     .radius = 38,
                     .halfWidth = 48,
                     .health = 2500,
                     .points = 6000,
                     .speed = 110,
                     .role = Role::Boss},
            .phases = threePhases(broadside, mainGuns, crossfire)};
}

} // namespace game::campaign::rules1
