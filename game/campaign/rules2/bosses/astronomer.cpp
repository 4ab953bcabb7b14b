// The Astronomer, in an orrery: nothing that it fires flies straight, and its moons get in the way.

#include "game/campaign/rules2/bosses/bosses.h"

namespace game::campaign::rules2 {
namespace {

constexpr Vec2 orbitSize{104, 70};

void orbit(World& /*world*/, Enemy& self)
{
    const Vec2 way = direction(self.seconds() * 52 + (self.id - self.owner) * fullCircle / 2);
    self.post = {way.x * orbitSize.x, way.y * orbitSize.y};
}

void epicycles(World& world, Enemy& self)
{
    patrol(self, 60, 11);
    if (self.during(0.6, 1.3) && self.every(world.pick(0.13, 0.08, 0.07, 0.07))) {
        fromParts(world, self, [&](Vec2 moon, float /*side*/) {
            fire(world, moon, degreesOf(moon - self.at),
                 {.kind = &crescent, .speed = 100, .count = world.pick(3, 4, 5, 5), .curl = -24});
        });
    }
    const double period = 2.2 - 0.7 * brokenParts(world, self);
    if (self.every(period, 0.1)) {
        fireAimed(world, self.at,
                  {.kind = &star,
                   .speed = 115,
                   .count = world.pick(14, 24, 26, 32),
                   .curl = alternate(self, period) * 26});
    }
}

void binaryStar(World& world, Enemy& self)
{
    patrol(self, 40, 7);
    if (self.age == 1) {
        Squad squad(world, world.random);
        squad.post(rules1::well, 0, {130, 250});
        squad.post(rules1::well, 0, {510, 250});
    }
    if (self.every(world.pick(0.26, 0.15, 0.13, 0.11))) {
        fire(world, self.at, downward + 50 * self.swing(5),
             {.kind = &crescent,
              .speed = 130,
              .count = world.pick(3, 5, 6, 7) + brokenParts(world, self),
              .apart = world.pick(50.F, 40.F, 34.F, 29.F)});
    }
    if (self.every(2.2, 1)) {
        fromParts(world, self, [&](Vec2 moon, float /*side*/) {
            fireAimed(world, moon,
                      {.kind = &star, .speed = 125, .count = world.pick(1, 2, 3, 5), .apart = 16});
        });
    }
}

/// Each ring stops, and its halves turn back through each other.
void retrograde(World& world, Enemy& self)
{
    self.glideTo(bossHome + Vec2{0, 30});
    if (self.every(world.pick(0.85, 0.85, 0.85, 0.7), 0.1)) {
        for (const float side : sides) {
            fire(world, self.at, self.seconds() * 17,
                 {.kind = &crescent,
                  .speed = 210,
                  .count = world.pick(28, 28, 28, 34) + 4 * brokenParts(world, self),
                  .course = {.seconds = 1.2F, .endSpeed = 0.05F, .nextSpeed = 0.45F, .turn = side * 125}});
        }
    }
    if (self.every(1.7, 1)) {
        fromParts(world, self, [&](Vec2 moon, float side) {
            fireAimed(world, moon,
                      {.kind = &grain, .speed = 130, .rows = 5, .rowSlowing = 0.07F, .curl = side * 6});
        });
    }
}

/// Spokes of light turn slowly, and a bird must travel with the gap between two of them.
void orrery(World& world, Enemy& self)
{
    self.glideTo(bossHome + Vec2{0, 25});
    if (self.every(4.5, 0.5)) {
        const int spokes = world.pick(4, 5, 6, 7) + brokenParts(world, self);
        const float first = world.random.between(0, fullCircle);
        for (int spoke = 0; spoke < spokes; ++spoke) {
            const float degrees = first + spoke * fullCircle / spokes;
            announce(world, {.at = self.at + direction(degrees) * self.kind->radius,
                             .degrees = degrees,
                             .radius = 6,
                             .burnTicks = ticksIn(2),
                             .spin = perTick(world.pick(6, 8, 9, 10)) * alternate(self, 4.5),
                             .owner = self.id});
        }
    }
    if (self.every(world.pick(2.0, 1.5, 1.25, 1.05), 0.1)) {
        fireAimed(
            world, self.at,
            {.kind = &crescent, .speed = 105, .count = world.pick(20, 40, 50, 60), .petals = 5, .curl = 12});
    }
    if (self.every(world.pick(0.6, 0.3, 0.25, 0.2))) {
        fromParts(world, self, [&](Vec2 moon, float /*side*/) {
            fire(world, moon, degreesOf(moon - self.at),
                 {.kind = &grain, .speed = 70, .count = 3, .apart = 8, .curl = -20});
        });
    }
}

} // namespace

Boss astronomer()
{
    return {.body = bossBody(Species::Astronomer, 50, 0, 2500, 5000),
            .part = bossPart(Species::Moon, 1300, orbit),
            .mounts = eitherSide({orbitSize.x, 0}),
            .phases = fourPhases({{{BossPhaseId::Epicycles, epicycles},
                                   {BossPhaseId::BinaryStar, binaryStar},
                                   {BossPhaseId::Retrograde, retrograde},
                                   {BossPhaseId::Orrery, orrery}}})};
}

} // namespace game::campaign::rules2
