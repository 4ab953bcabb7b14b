// The Astronomer, in an orrery: nothing that it fires flies straight.

#include "game/campaign/rules1/bosses/bosses.h"

namespace game::campaign::rules1 {
namespace {

void orbits(World& world, Enemy& self)
{
    patrol(self, 70, 11);
    const double period = world.pick(1.3, 1.0, 0.9, 0.8);
    if (self.every(period)) {
        const bool clockwise = self.during(period, 2 * period);
        fireAimed(world, self.at,
                  {.kind = clockwise ? &star : &pellet,
                   .speed = 115,
                   .count = world.pick(10, 16, 20, 24),
                   .rows = world.pick(2, 3, 3, 3),
                   .curl = clockwise ? 28.F : -28.F});
    }
}

void binaryStar(World& world, Enemy& self)
{
    patrol(self, 40, 7);
    if (self.age == 1) {
        Squad squad(world, world.random);
        squad.post(well, 0, {130, 250});
        squad.post(well, 0, {510, 250});
    }
    if (self.every(world.pick(0.26, 0.15, 0.13, 0.11))) {
        fire(world, self.at, downward + 50 * self.swing(5),
             {.kind = &needle,
              .speed = 135,
              .count = world.pick(3, 4, 5, 6),
              .apart = world.pick(50.F, 42.F, 36.F, 30.F)});
    }
    if (self.every(2, 1)) {
        fireAimed(world, self.at,
                  {.kind = &star, .speed = 130, .count = world.pick(1, 3, 5, 7), .apart = 12});
    }
}

/// Spokes of light turn slowly, and a bird must travel with the gap between two of them.
void orrery(World& world, Enemy& self)
{
    self.glideTo(bossHome + Vec2{0, 25});
    if (self.every(4.5, 0.5)) {
        const int spokes = world.pick(5, 6, 7, 8);
        const float first = world.random.between(0, fullCircle);
        const float spin = perTick(world.pick(6, 8, 9, 10)) * (self.during(4.5, 9) ? 1 : -1);
        for (int spoke = 0; spoke < spokes; ++spoke) {
            const float degrees = first + spoke * fullCircle / spokes;
            announce(world, {.at = self.at + direction(degrees) * self.kind->radius,
                             .degrees = degrees,
                             .radius = 6,
                             .burnTicks = ticksIn(2),
                             .spin = spin,
                             .owner = self.id});
        }
    }
    if (self.every(world.pick(2.0, 1.5, 1.2, 1.0))) {
        fireAimed(
            world, self.at,
            {.kind = &star, .speed = 110, .count = world.pick(20, 40, 50, 60), .petals = 5, .curl = 10});
    }
}

} // namespace

Boss astronomer()
{
    return {.body = {.species = Species::Astronomer,
                     .radius = 54,
                     .health = 2200,
                     .points = 5000,
                     .speed = 130,
                     .role = Role::Boss},
            .phases = threePhases(orbits, binaryStar, orrery)};
}

} // namespace game::campaign::rules1
