// The Crusher, a drill rig: falling gravel, crystals, rocks, and its own weight.

#include "game/campaign/rules2/bosses/bosses.h"

namespace game::campaign::rules2 {
namespace {

constexpr Vec2 drill{0, 52};

void throwRock(World& world, const Enemy& self)
{
    send(world, newEnemy(rules1::largeRock, self.at + drill, downward + world.random.between(-40, 40)));
}

void gravelRain(World& world, Enemy& self)
{
    patrol(self, 120, 10);
    if (self.every(world.pick(0.4, 0.22, 0.2, 0.16))) {
        fromParts(world, self, [&](Vec2 saw, float side) {
            fire(world, saw, -downward + side * 35 * self.swing(2.6F),
                 {.kind = &shard, .speed = 80, .count = world.pick(2, 2, 3, 3), .apart = 56, .fall = 42});
        });
    }
    if (self.every(3 - 0.8 * brokenParts(world, self), 1)) {
        throwRock(world, self);
    }
    if (self.every(2.4 - 0.6 * brokenParts(world, self), 0.2)) {
        fireAimed(world, self.at + drill,
                  {.speed = 150, .count = 3 * world.pick(5, 9, 11, 13), .corners = 3});
    }
}

/// Lines up over a bird, marks its path, and plunges. The saws leave dust hanging on either side of the
/// shaft.
void pileDriver(World& world, Enemy& self)
{
    constexpr int aimTick = ticksIn(2.2);
    constexpr int plungeTicks = ticksIn(0.75);
    const int tick = self.age % ticksIn(6.5);
    const int plungeTick = aimTick + warningTicks(world);
    const bool plunging = tick >= plungeTick && tick <= plungeTick + plungeTicks;
    if (tick < aimTick) {
        self.glideTo({std::clamp(world.nearestBird(self.at).x, 170.F, 470.F), bossHome.y});
    } else if (tick == aimTick) {
        self.velocity = {};
        const float width = brokenParts(world, self) == 2 ? self.kind->outerRadius() : 98;
        announce(world, {.at = self.at, .radius = width, .owner = self.id});
    } else if (plunging) {
        self.velocity = {0, perTick(330)};
    } else if (tick > plungeTick) {
        self.glideTo({self.at.x, bossHome.y});
    }
    if (plunging && self.at.y < 300 && self.every(world.pick(0.2, 0.12, 0.1, 0.08))) {
        fromParts(world, self, [&](Vec2 saw, float side) {
            fire(world, saw, downward - side * 100,
                 {.kind = &grain, .speed = 55, .count = 3, .apart = 22, .fall = 14});
        });
    }
    if (self.at.y < 200 && (tick < aimTick || tick > plungeTick + plungeTicks) &&
        self.every(world.pick(1.1, 0.75, 0.6, 0.5))) {
        fire(world, self.at, self.seconds() * 31,
             {.kind = &shard,
              .speed = 130,
              .count = 4 * (world.pick(4, 7, 8, 10) + brokenParts(world, self)),
              .corners = 4});
    }
}

/// Cracks run out from the drill and veer to the left and to the right in turn.
void faultLine(World& world, Enemy& self)
{
    patrol(self, 60, 11);
    const double period = world.pick(0.9, 0.9, 0.9, 0.75);
    if (self.every(period, 0.1)) {
        fire(world, self.at, self.seconds() * 11,
             {.kind = &shard,
              .speed = 190,
              .count = world.pick(13, 13, 13, 16) + 2 * brokenParts(world, self),
              .rows = 6,
              .rowSlowing = 0.08F,
              .course = {
                  .seconds = 1, .endSpeed = 0.2F, .nextSpeed = 0.65F, .turn = alternate(self, period) * 55}});
    }
    if (self.every(2.5, 1.5)) {
        fromParts(world, self,
                  [&](Vec2 saw, float /*side*/) { fireAimed(world, saw, {.kind = &orb, .speed = 110}); });
    }
}

void grindstone(World& world, Enemy& self)
{
    patrol(self, 50, 9);
    if (self.during(0.9, 1.2) && self.every(world.pick(0.2, 0.13, 0.12, 0.1))) {
        fromParts(world, self, [&](Vec2 saw, float side) {
            fire(world, saw, downward + side * self.seconds() * 47,
                 {.kind = &shard, .speed = 115, .count = world.pick(3, 5, 6, 7), .curl = side * 16});
        });
    }
    if (self.every(2.4 - 0.8 * brokenParts(world, self), 0.6)) {
        fire(world, self.at, self.seconds() * 13,
             {.speed = 105, .count = 6 * world.pick(3, 6, 7, 8), .corners = 6});
    }
    if (self.every(4, 2)) {
        throwRock(world, self);
    }
}

} // namespace

Boss crusher()
{
    return {.body = bossBody(Species::Crusher, 48, 12, 2500, 3000),
            .part = bossPart(Species::Saw, 600),
            .mounts = eitherSide({80, 22}),
            .phases = fourPhases({{{BossPhaseId::GravelRain, gravelRain},
                                   {BossPhaseId::PileDriver, pileDriver},
                                   {BossPhaseId::FaultLine, faultLine},
                                   {BossPhaseId::Grindstone, grindstone}}})};
}

} // namespace game::campaign::rules2
