// The Admiral, in a battleship: ranks, lanes and crossfire, from behind his escorts' shields.

#include "game/campaign/rules2/bosses/bosses.h"

namespace game::campaign::rules2 {
namespace {

/// `place` runs from -1 at the left end of the hull to 1 at the right.
Vec2 gunPort(const Enemy& self, float place)
{
    return self.at + Vec2{78 * place, 32};
}

void launchEscorts(World& world, const Enemy& self, double period)
{
    if (self.every(period, 0.5)) {
        for (const float side : sides) {
            send(world, newEnemy(rules1::escort, self.at + Vec2{30 * side, 66}, downward - side * 10));
        }
    }
}

/// The ports fire one after another, from bow to stern and back.
void broadside(World& world, Enemy& self)
{
    constexpr int ticksApart = 5;

    patrol(self, 140, 12);
    const double period = world.pick(1.6, 1.25, 1.1, 1.0);
    const int ports = world.pick(5, 7, 8, 10);
    const int port = self.age % ticksIn(period) / ticksApart;
    if (self.age % ticksIn(period) % ticksApart == 1 && port < ports) {
        const float place = alternate(self, period) * fromMiddle(port, ports) * 2 / (ports - 1);
        fire(world, gunPort(self, place), downward - place * 58 + 7 * self.swing(3.1F),
             {.kind = &needle,
              .speed = 165,
              .count = 2,
              .apart = 5,
              .rows = world.pick(2, 3, 4, 4) + brokenParts(world, self),
              .rowSlowing = 0.09F});
    }
    if (self.every(2.4, 1.2)) {
        fromParts(world, self, [&](Vec2 gun, float /*side*/) {
            fireAimed(world, gun,
                      {.kind = &torpedo,
                       .speed = 60,
                       .count = world.pick(1, 3, 3, 5),
                       .apart = 17,
                       .course = settling(1.3F, 3)});
        });
    }
    launchEscorts(world, self, 7);
}

/// Torpedoes spread out to the sides, lie still, and then run at the bird, down lanes of pellets.
void torpedoAlley(World& world, Enemy& self)
{
    patrol(self, 70, 14);
    if (self.every(world.pick(2.8, 2.3, 2.0, 1.7), 0.2)) {
        fromParts(world, self, [&](Vec2 gun, float side) {
            fire(world, gun, downward - side * 82,
                 {.kind = &torpedo,
                  .speed = 230,
                  .rows = world.pick(2, 4, 5, 6),
                  .rowSlowing = 0.1F,
                  .course = {
                      .seconds = 1.1F, .endSpeed = 0.03F, .nextSpeed = 0.9F, .then = Course::Sequel::Aim}});
        });
    }
    if (self.during(0.75, 1.15) && self.every(world.pick(0.25, 0.15, 0.13, 0.11))) {
        const int lanes = world.pick(6, 9, 11, 13) + 2 * brokenParts(world, self);
        fire(world, gunPort(self, 0), downward + 12 * self.swing(5),
             {.speed = 125, .count = lanes, .apart = 190.F / lanes});
    }
    launchEscorts(world, self, 9);
}

/// Two beams sweep in from the sides, and pen the bird under the flak.
void searchlights(World& world, Enemy& self)
{
    patrol(self, 110, 13);
    if (self.every(4.6, 0.3)) {
        fromParts(world, self, [&](Vec2 gun, float side) {
            announce(world, {.at = gun,
                             .degrees = downward - side * 55,
                             .radius = 9,
                             .burnTicks = ticksIn(2.6),
                             .spin = perTick(side * 17),
                             .owner = self.id});
        });
    }
    if (self.every(world.pick(0.6, 0.6, 0.6, 0.48) - 0.08 * brokenParts(world, self), 0.1)) {
        fire(world, gunPort(self, 0), downward + world.random.between(-75, 75),
             {.kind = &torpedo,
              .speed = 200,
              .course = bursting(0.9F, world.pick(20, 20, 20, 24), grain, 0.55F, 2)});
    }
}

/// Swell after swell rolls down, each with its troughs a little to one side of the last.
void highTide(World& world, Enemy& self)
{
    patrol(self, 60, 9);
    const double period = world.pick(1.1, 0.85, 0.8, 0.72);
    if (self.every(period, 0.1)) {
        const int count = world.pick(17, 27, 32, 37) + 2 * brokenParts(world, self);
        fire(world, gunPort(self, 0), downward + 16 * self.swing(4.3F),
             {.kind = alternate(self, period) < 0 ? &pellet : &grain,
              .speed = 100,
              .count = count,
              .apart = 200.F / count,
              .petals = 8,
              .swell = 0.09F});
    }
    if (self.every(world.pick(1.2, 0.85, 0.7, 0.6))) {
        fromParts(world, self, [&](Vec2 gun, float side) {
            fire(world, gun, downward + side * (14 + 26 * self.swing(5)),
                 {.kind = &torpedo, .speed = 70, .course = settling(1.5F, 2.6F)});
        });
    }
}

} // namespace

Boss admiral()
{
    return {.body = bossBody(Species::Admiral, 38, 48, 2900, 6000),
            .part = bossPart(Species::DeckGun, 700),
            .mounts = eitherSide({106, 18}),
            .phases = fourPhases({{{BossPhaseId::Broadside, broadside},
                                   {BossPhaseId::TorpedoAlley, torpedoAlley},
                                   {BossPhaseId::Searchlights, searchlights},
                                   {BossPhaseId::HighTide, highTide}}})};
}

} // namespace game::campaign::rules2
