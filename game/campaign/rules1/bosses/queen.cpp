// The Queen, in the mother ship: the last examination in all that came before.

#include "game/campaign/rules1/bosses/bosses.h"

namespace game::campaign::rules1 {
namespace {

constexpr Vec2 jewel{0, 30};

void holdCourt(World& world, Enemy& self)
{
    patrol(self, 90, 12);
    const double period = world.pick(1.7, 1.25, 1.1, 0.95);
    if (self.every(period)) {
        fire(world, self.at + jewel, self.seconds() * 27,
             {.kind = self.during(period, 2 * period) ? &star : &pellet,
              .speed = 110,
              .count = world.pick(30, 48, 54, 66),
              .petals = 6});
    }
    if (self.every(5, 1.5)) {
        Squad squad(world, world.random);
        squad.post(diver, 0, {60, 90});
        squad.post(diver, 0.8, {580, 90});
    }
}

void barTheGates(World& world, Enemy& self)
{
    patrol(self, 50, 8);
    if (self.every(world.pick(5.0, 4.2, 3.8, 3.4), 0.1)) {
        Squad squad(world, world.random);
        gate(squad, 0, squad.between(230, midField));
    }
    const double period = world.pick(1.3, 0.9, 0.75, 0.6);
    if (self.every(period)) {
        const float side = self.during(period, 2 * period) ? -1 : 1;
        fireAimed(world, self.at + Vec2{88 * side, 24},
                  {.kind = &needle,
                   .speed = 160,
                   .count = world.pick(3, 7, 9, 11),
                   .apart = world.pick(26.F, 17.F, 14.F, 12.F),
                   .rows = world.pick(2, 2, 3, 3)});
    }
}

void coronation(World& world, Enemy& self)
{
    self.glideTo(bossHome);
    // Short strokes of a spiral, to the left and to the right in turn.
    if (self.during(0.55, 0.8) && self.every(world.pick(0.13, 0.1, 0.08, 0.08))) {
        const bool left = self.during(0.8, 1.6);
        const float side = left ? -1 : 1;
        fire(world, self.at + jewel, downward + side * self.seconds() * 29,
             {.kind = left ? &star : &pellet,
              .speed = 135,
              .count = world.pick(7, 11, 13, 15),
              .curl = side * -18});
    }
    if (self.every(world.pick(5.0, 4.0, 3.5, 3.0), 2)) {
        announce(world, {.at = self.at + jewel,
                         .degrees = world.aim(self.at + jewel),
                         .radius = 20,
                         .burnTicks = ticksIn(0.8),
                         .owner = self.id});
    }
}

} // namespace

Boss queen()
{
    return {.body = {.species = Species::Queen,
                     .radius = 50,
                     .halfWidth = 50,
                     .health = 2700,
                     .points = 10000,
                     .speed = 110,
                     .role = Role::Boss},
            .phases = threePhases(holdCourt, barTheGates, coronation)};
}

} // namespace game::campaign::rules1
