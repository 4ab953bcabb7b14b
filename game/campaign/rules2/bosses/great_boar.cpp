// The Great Boar, a constellation come alive: the history of the sky, told backward.

#include "game/campaign/rules2/bosses/bosses.h"

namespace game::campaign::rules2 {
namespace {

constexpr Vec2 snout{0, 34};

/// Seven stars fly out to the places of the Plough, hang there, and shine.
void constellation(World& world, Enemy& self)
{
    constexpr auto plough = std::to_array<Vec2>(
        {{-250, 30}, {-170, -10}, {-100, 20}, {-20, 60}, {30, 125}, {180, 115}, {220, 20}});
    constexpr float flightSeconds = 1.4F;
    constexpr float meanSpeedShare = 0.55F;

    patrol(self, 30, 9);
    const double period = world.pick(3.2, 2.6, 2.3, 2.0);
    if (self.every(period, 0.1)) {
        const int rays = world.pick(10, 17, 21, 25) + 2 * brokenParts(world, self);
        for (const Vec2 place : plough) {
            const Vec2 way{place.x * alternate(self, period), place.y};
            const float speed = length(way) / flightSeconds / meanSpeedShare;
            fire(world, self.at, degreesOf(way),
                 {.kind = &orb, .speed = speed, .course = bursting(flightSeconds, rays, glint, 85 / speed)});
        }
    }
    if (self.every(period, 0.8)) {
        fromParts(world, self, [&](Vec2 tusk, float /*side*/) {
            fireAimed(world, tusk,
                      {.kind = &needle, .speed = 175, .rows = world.pick(2, 4, 5, 6), .rowSlowing = 0.08F});
        });
    }
}

void kaleidoscope(World& world, Enemy& self)
{
    self.glideTo(bossHome + Vec2{0, 15});
    if (self.every(world.pick(1.8, 1.4, 1.25, 1.1), 0.1)) {
        fromParts(world, self, [&](Vec2 tusk, float side) {
            fire(world, tusk, downward + side * self.seconds() * 19,
                 {.kind = &glint,
                  .speed = 135,
                  .count = 3 * world.pick(5, 8, 10, 12),
                  .corners = 3,
                  .bounces = 1});
        });
    }
    // Two triangles make a six-pointed star.
    if (self.every(2.8 - 0.8 * brokenParts(world, self), 0.8)) {
        for (const float heading : {downward, -downward}) {
            fire(world, self.at, heading + 20 * self.swing(7),
                 {.kind = &petal,
                  .speed = 130,
                  .count = 3 * world.pick(5, 8, 10, 12),
                  .corners = 3,
                  .bounces = 1});
        }
    }
}

void meteorStorm(World& world, Enemy& self)
{
    patrol(self, 150, 9);
    const double period = world.pick(1.7, 1.2, 1.05, 0.9) - 0.15 * brokenParts(world, self);
    if (self.every(period, 0.1)) {
        Squad squad(world, world.random);
        squad.post(comet, 0, {squad.between(40, 280), 60});
    }
    if (self.every(world.pick(0.4, 0.26, 0.22, 0.18))) {
        fromParts(world, self, [&](Vec2 tusk, float side) {
            fire(world, tusk, -downward + side * (30 + 40 * self.swing(1.9F)),
                 {.kind = &glint, .speed = 95, .rows = 3, .rowSlowing = 0.05F, .fall = 50, .bounces = 1});
        });
    }
    if (self.every(3, 1.5)) {
        fireAimed(world, self.at + snout,
                  {.kind = &orb, .speed = 120, .count = world.pick(1, 3, 5, 5), .apart = 28});
    }
}

/// Whatever leaves falls back, past the Boar and out on the other side.
void eventHorizon(World& world, Enemy& self)
{
    self.glideTo(bossHome + Vec2{0, 55});
    if (self.during(1.3, 1.7) && self.every(world.pick(0.13, 0.13, 0.13, 0.11))) {
        const float side = alternate(self, 1.7);
        fire(world, self.at, side * self.seconds() * 33,
             {.kind = side < 0 ? &glint : &crescent,
              .speed = 200,
              .count = world.pick(12, 12, 12, 14) + brokenParts(world, self),
              .course = {.seconds = 1.5F, .endSpeed = 0.04F, .nextSpeed = 0.5F, .turn = side * 160}});
    }
    if (self.every(3.4, 2)) {
        fromParts(world, self,
                  [&](Vec2 tusk, float /*side*/) { fireAimed(world, tusk, {.kind = &orb, .speed = 100}); });
    }
}

/// Arms of slow dust, with a lane between each two that drifts round with them.
void spiralGalaxy(World& world, Enemy& self)
{
    self.glideTo(bossHome + Vec2{0, 40});
    if (self.every(world.pick(0.3, 0.2, 0.15, 0.12))) {
        const int arms = world.pick(4, 5, 6, 7);
        for (int arm = 0; arm < arms; ++arm) {
            fire(world, self.at, self.seconds() * -41 + arm * fullCircle / arms,
                 {.kind = &grain, .speed = 66, .count = world.pick(2, 3, 3, 4), .apart = 2.5F, .curl = 26});
        }
    }
    if (self.every(3.4 - 0.7 * brokenParts(world, self), 1)) {
        fire(world, self.at, self.seconds() * 7,
             {.kind = &glint, .speed = 95, .count = world.pick(10, 18, 22, 26), .curl = -18});
    }
    if (self.every(3.4, 2.7)) {
        fromParts(world, self, [&](Vec2 tusk, float /*side*/) {
            fireAimed(world, tusk, {.kind = &star, .speed = 110, .rows = 2});
        });
    }
}

/// Shell within shell, of every bullet that the other bosses had. The later ones come sooner.
void bigBang(World& world, Enemy& self)
{
    constexpr std::array kinds{&tracer, &shard, &spark, &crescent, &torpedo, &petal, &glint};
    constexpr int ticksApart = ticksIn(0.25);

    self.glideTo(bossHome + Vec2{0, 20});
    const int period = ticksIn(self.age < ticksIn(16) ? 4 : 3.2);
    const int shell = self.age % period / ticksApart;
    if (self.age % period % ticksApart == 1 && shell < std::ssize(kinds)) {
        const int bang = self.age / period;
        fire(world, self.at, bang * 47.F + shell * 4,
             {.kind = kinds.at(shell),
              .speed = 240.F - shell * 17,
              .count = 6 * (world.pick(3, 5, 7, 9) + brokenParts(world, self) / 2),
              .petals = 6,
              .swell = shell % 2 == 0 ? 0.1F : -0.1F,
              .curl = shell % 2 == 0 ? 7.F : -7.F,
              .course = settling(0.6F, 0.42F)});
    }
    if (self.age % period == ticksIn(2.4)) {
        fromParts(world, self, [&](Vec2 tusk, float /*side*/) {
            announce(world, {.at = tusk,
                             .degrees = world.aim(tusk),
                             .radius = 5,
                             .burnTicks = ticksIn(0.4),
                             .owner = self.id});
        });
    }
}

} // namespace

Boss greatBoar()
{
    return {
        .body = bossBody(Species::GreatBoar, 52, 24, 3200, 10000),
        .part = bossPart(Species::Tusk, 800),
        .mounts = eitherSide({94, 30}),
        .phases = {{BossPhaseId::Constellation, constellation, phaseSeconds},
                   {BossPhaseId::Kaleidoscope, kaleidoscope, phaseSeconds, 1, Gift::Weapon},
                   {BossPhaseId::MeteorStorm, meteorStorm, phaseSeconds, 0.8F, Gift::Bomb},
                   {BossPhaseId::EventHorizon, eventHorizon, phaseSeconds, 1, Gift::None, Difficulty::Hard},
                   {BossPhaseId::SpiralGalaxy, spiralGalaxy, phaseSeconds + 5, 1.2F, Gift::Weapon},
                   {BossPhaseId::BigBang, bigBang, phaseSeconds + 20, 1.6F}}};
}

} // namespace game::campaign::rules2
