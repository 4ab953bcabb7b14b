// The Sapper: mines and blasts, which take the ground from under a player.

#include "game/campaign/rules1/bosses/bosses.h"

namespace game::campaign::rules1 {
namespace {

constexpr Vec2 hatch{0, 46};

void sow(World& world, Enemy& self)
{
    patrol(self, 180, 9);
    if (self.every(world.pick(2.0, 1.5, 1.3, 1.1), 0.4)) {
        for (const float side : sides) {
            send(world, newEnemy(mine, self.at + Vec2{62 * side, 50}, downward - side * 20));
        }
    }
    if (self.every(1.4, 1)) {
        fireAimed(world, self.at + hatch,
                  {.kind = &needle,
                   .speed = 165,
                   .count = world.pick(3, 5, 7, 9),
                   .apart = world.pick(24.F, 16.F, 13.F, 11.F),
                   .rows = world.pick(1, 2, 2, 3)});
    }
}

/// A trail of blasts follows the bird, so it has to keep moving through the rings.
void creepingBarrage(World& world, Enemy& self)
{
    patrol(self, 110, 8);
    if (self.during(2.5, 4) && self.every(world.pick(1.0, 0.66, 0.5, 0.5))) {
        announce(world, blast(world.nearestBird(self.at), world.pick(36, 42, 46, 50)));
    }
    if (self.every(world.pick(1.5, 1.1, 0.9, 0.7), 0.5)) {
        fire(world, self.at, world.random.between(0, fullCircle),
             {.speed = 120, .count = world.pick(20, 36, 44, 52), .petals = 4});
    }
}

void fireworks(World& world, Enemy& self)
{
    patrol(self, 60, 6);
    const double period = world.pick(1.2, 0.85, 0.7, 0.55);
    if (self.every(period)) {
        const bool left = self.during(period, 2 * period);
        const Vec2 place{midField + world.random.between(110, 270) * (left ? -1 : 1),
                         world.random.between(90, 230)};
        Strike rocket = blast(place, 24);
        rocket.mine = true;
        rocket.degrees = world.aim(place);
        rocket.volley = {.kind = left ? &star : &pellet,
                         .speed = 115,
                         .count = world.pick(12, 18, 22, 26),
                         .rows = world.pick(1, 2, 2, 2),
                         .fall = 22};
        announce(world, rocket);
    }
}

} // namespace

Boss sapper()
{
    return {.body = {.species = Species::Sapper,
                     .radius = 46,
                     .halfWidth = 18,
                     .health = 2000,
                     .points = 4000,
                     .speed = 150,
                     .role = Role::Boss},
            .phases = threePhases(sow, creepingBarrage, fireworks)};
}

} // namespace game::campaign::rules1
