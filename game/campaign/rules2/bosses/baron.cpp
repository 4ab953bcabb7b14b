// The Baron, a flying ace: aimed fire, which teaches a player to keep moving. He is seldom still himself.

#include "game/campaign/rules2/bosses/bosses.h"

namespace game::campaign::rules2 {
namespace {

constexpr Vec2 nose{0, 40};

void strafingRun(World& world, Enemy& self)
{
    patrol(self, 190, 7);
    if (self.during(0.6, 1.8) && self.every(world.pick(0.2, 0.1, 0.1, 0.08))) {
        fromParts(world, self, [&](Vec2 gun, float /*side*/) {
            fireAimed(world, gun,
                      {.kind = &tracer, .speed = 185, .count = world.pick(1, 1, 1, 3), .apart = 40});
        });
    }
    if (self.every(1.8, 0.9)) {
        const int count = world.pick(9, 15, 19, 23);
        fire(world, self.at + nose, downward,
             {.speed = 120,
              .count = count,
              .apart = 180.F / count,
              .rows = world.pick(1, 2, 2, 2) + brokenParts(world, self)});
    }
}

/// His smoke hangs where he has been, and then spreads.
void loopTheLoop(World& world, Enemy& self)
{
    self.glideTo(bossHome + Vec2{200 * self.swing(7), 15 + 45 * self.swing(3.5F)});
    if (self.every(world.pick(0.25, 0.15, 0.12, 0.1))) {
        fire(world, self.at, self.seconds() * 70,
             {.kind = &grain,
              .speed = 15,
              .count = world.pick(3, 4, 5, 6) + brokenParts(world, self),
              .course = settling(2, 7)});
    }
    if (self.every(world.pick(1.6, 1.2, 1.0, 0.8), 0.5)) {
        fromParts(world, self, [&](Vec2 gun, float /*side*/) {
            fire(world, gun, downward,
                 {.kind = &tracer, .speed = 190, .rows = world.pick(3, 5, 5, 6), .rowSlowing = 0.08F});
        });
    }
}

/// Two corkscrews that cross under him.
void barrelRoll(World& world, Enemy& self)
{
    patrol(self, 110, 11);
    if (self.during(0.9, 1.4) && self.every(0.08)) {
        fromParts(world, self, [&](Vec2 gun, float side) {
            fire(world, gun, downward + side * 20 * self.swing(1.4F),
                 {.kind = &tracer,
                  .speed = 150,
                  .count = world.pick(3, 3, 3, 4),
                  .apart = world.pick(48.F, 48.F, 48.F, 38.F)});
        });
    }
    if (self.every(1.8 - 0.55 * brokenParts(world, self), 0.6)) {
        fireAimed(world, self.at, {.kind = &star, .speed = 110, .count = world.pick(24, 24, 24, 32)});
    }
}

/// The blades turn one way for three beats, and then the other. Each lost gun adds a blade.
void propellerWaltz(World& world, Enemy& self)
{
    patrol(self, 130, 9);
    if (self.every(world.pick(0.45, 0.33, 0.3, 0.25))) {
        fire(world, self.at + nose, downward + 150 * self.swing(7),
             {.kind = &tracer,
              .speed = 140,
              .count = world.pick(4, 5, 6, 7) + brokenParts(world, self),
              .rows = world.pick(3, 4, 4, 4),
              .rowSlowing = 0.1F});
    }
    if (self.every(world.pick(3.4, 2.8, 2.3, 1.9), 1)) {
        fromParts(world, self, [&](Vec2 gun, float /*side*/) {
            announce(world, {.at = gun,
                             .degrees = world.aim(gun),
                             .radius = cannonball.radius,
                             .owner = self.id,
                             .volley = {.kind = &cannonball, .speed = 270, .rows = 3}});
        });
    }
}

} // namespace

Boss baron()
{
    return {.body = bossBody(Species::Baron, 38, 24, 2100, 2000),
            .part = bossPart(Species::WingGun, 450),
            .mounts = eitherSide({80, 16}),
            .phases = fourPhases({{{BossPhaseId::StrafingRun, strafingRun},
                                   {BossPhaseId::LoopTheLoop, loopTheLoop},
                                   {BossPhaseId::BarrelRoll, barrelRoll},
                                   {BossPhaseId::PropellerWaltz, propellerWaltz}}})};
}

} // namespace game::campaign::rules2
