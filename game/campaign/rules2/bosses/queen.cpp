// The Queen, in the mother ship: roses and lattices, and an examination in all that came before.

#include "game/campaign/rules2/bosses/bosses.h"

namespace game::campaign::rules2 {
namespace {

constexpr Vec2 jewel{0, 30};

void roseGarden(World& world, Enemy& self)
{
    patrol(self, 90, 12);
    const double period = world.pick(2.2, 1.8, 1.6, 1.4);
    if (self.every(period, 0.1)) {
        // Each whorl is smaller than the last, and has its petals in the gaps.
        for (int whorl = 0; whorl < 2 + brokenParts(world, self) / 2; ++whorl) {
            fire(world, self.at + jewel, self.seconds() * 27 + whorl * 36,
                 {.kind = &petal,
                  .speed = 165.F - whorl * 42,
                  .count = 5 * (world.pick(5, 9, 11, 12) + brokenParts(world, self)),
                  .petals = 5,
                  .swell = 0.24F,
                  .curl = alternate(self, period) * 9,
                  .course = settling(1, 0.62F)});
        }
    }
    if (self.every(period, period / 2)) {
        fromParts(world, self, [&](Vec2 maid, float /*side*/) {
            fireAimed(
                world, maid,
                {.kind = &needle, .speed = 165, .count = world.pick(1, 1, 3, 3), .apart = 20, .rows = 3});
        });
    }
}

/// The handmaids weave a grating, and a gate comes down through it.
void portcullis(World& world, Enemy& self)
{
    patrol(self, 24, 10);
    if (self.every(world.pick(6.0, 5.2, 4.8, 4.4), 0.1)) {
        Squad squad(world, world.random);
        rules1::gate(squad, 0, squad.between(250, midField));
    }
    if (self.during(0.75, world.pick(1.7, 1.3, 1.2, 1.1)) && self.every(0.15)) {
        fromParts(world, self, [&](Vec2 maid, float side) {
            fire(world, maid, downward + side * 8,
                 {.kind = &petal,
                  .speed = 105,
                  .count = world.pick(3, 5, 6, 7),
                  .apart = world.pick(40.F, 27.F, 23.F, 20.F),
                  .bounces = 1});
        });
    }
    if (self.every(2.4 - 0.75 * brokenParts(world, self), 1)) {
        fireAimed(world, self.at + jewel,
                  {.kind = &star,
                   .speed = 135,
                   .count = world.pick(1, 3, 5, 7) + 4 * brokenParts(world, self),
                   .apart = 13});
    }
}

/// Squares that move as a knight does, and the handmaids as bishops.
void checkmate(World& world, Enemy& self)
{
    self.glideTo(bossHome + Vec2{70 * alternate(self, 5), 10});
    const double period = world.pick(0.85, 0.85, 0.85, 0.7);
    if (self.every(period, 0.1)) {
        const float side = alternate(self, period);
        fire(world, self.at + jewel, side < 0 ? 0 : 45,
             {.kind = side < 0 ? &petal : &pellet,
              .speed = 230,
              .count = 4 * (world.pick(13, 13, 13, 15) + 2 * brokenParts(world, self)),
              .corners = 4,
              .course = {.seconds = 1, .endSpeed = 0.1F, .nextSpeed = 0.52F, .turn = side * downward}});
    }
    if (self.every(3.2, 1.5)) {
        fromParts(world, self, [&](Vec2 maid, float /*side*/) {
            announce(world, {.at = maid, .degrees = world.aim(maid), .radius = 6, .burnTicks = ticksIn(0.6)});
        });
    }
}

void coronation(World& world, Enemy& self)
{
    self.glideTo(bossHome);
    // Short strokes of a spiral, to the left and to the right in turn.
    if (self.during(0.55, 0.8) && self.every(world.pick(0.13, 0.1, 0.08, 0.07))) {
        const float side = alternate(self, 0.8);
        fire(world, self.at + jewel, downward + side * self.seconds() * 29,
             {.kind = side < 0 ? &petal : &star,
              .speed = 120,
              .count = world.pick(7, 11, 13, 14) + brokenParts(world, self),
              .curl = side * -22});
    }
    if (self.every(world.pick(4.0, 3.2, 2.8, 2.4), 1)) {
        fromParts(world, self, [&](Vec2 maid, float side) {
            fire(world, maid, downward - side * 50,
                 {.kind = &orb,
                  .speed = 150,
                  .course = bursting(1.2F, world.pick(8, 16, 20, 26), grain, 0.5F)});
        });
    }
    if (self.every(world.pick(6.0, 5.0, 4.5, 4.0), 3)) {
        announce(world, {.at = self.at + jewel,
                         .degrees = world.aim(self.at + jewel),
                         .radius = 18,
                         .burnTicks = ticksIn(0.7),
                         .owner = self.id});
    }
}

} // namespace

Boss queen()
{
    return {.body = bossBody(Species::Queen, 50, 50, 3500, 8000),
            .part = bossPart(Species::Handmaid, 700),
            .mounts = eitherSide({124, 14}),
            .phases = fourPhases({{{BossPhaseId::RoseGarden, roseGarden},
                                   {BossPhaseId::Portcullis, portcullis},
                                   {BossPhaseId::Checkmate, checkmate},
                                   {BossPhaseId::Coronation, coronation}}})};
}

} // namespace game::campaign::rules2
