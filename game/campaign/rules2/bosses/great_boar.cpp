// The Great Boar, a constellation come alive: the history of the sky, told backward.

#include "game/campaign/rules2/bosses/bosses.h"

namespace game::campaign::rules2 {
namespace {

constexpr Vec2 snout{0, 34};

/// Fires a bullet that comes to rest `way` from the Boar. There it bursts into `pieces`, or else flies on.
void placeStar(World& world, const Enemy& self, Vec2 way, const BulletKind& kind, int pieces)
{
    constexpr float flightSeconds = 1.5F;
    constexpr float endSpeed = 0.02F;
    constexpr float onwardSpeed = 95;

    const float speed = length(way) / flightSeconds / ((1 + endSpeed) / 2);
    fire(world, self.at, degreesOf(way),
         {.kind = &kind,
          .speed = speed,
          .course = {.seconds = flightSeconds,
                     .endSpeed = endSpeed,
                     .nextSpeed = onwardSpeed / speed,
                     .then = pieces > 0 ? Course::Sequel::Burst : Course::Sequel::FlyOn,
                     .pieces = pieces,
                     .piece = &glint}});
}

/// The Plough is drawn across the sky, star by star and line by line. Then its stars shine, and it swells.
void constellation(World& world, Enemy& self)
{
    constexpr auto plough = std::to_array<Vec2>(
        {{-270, 70}, {-180, 30}, {-100, 60}, {-10, 90}, {40, 160}, {200, 150}, {240, 50}});
    constexpr int firstOfBowl = 3;
    constexpr int ticksApart = 5;

    patrol(self, 30, 9);
    const double period = world.pick(2.8, 2.2, 2.0, 1.8);
    const int tick = self.age % ticksIn(period);
    if (const int index = tick / ticksApart; tick % ticksApart == 1 && index < std::ssize(plough)) {
        const auto placeOf = [&](int corner) {
            return Vec2{plough.at(corner).x * alternate(self, period), plough.at(corner).y};
        };
        const Vec2 from = placeOf(index);
        const Vec2 to = placeOf(index + 1 < std::ssize(plough) ? index + 1 : firstOfBowl);
        placeStar(world, self, from, orb, world.pick(5, 9, 12, 15) + 2 * brokenParts(world, self));
        const int dots = static_cast<int>(length(to - from)) / world.pick(30, 19, 16, 14);
        for (int dot = 1; dot < dots; ++dot) {
            placeStar(world, self, lerp(from, to, static_cast<float>(dot) / dots), grain, 0);
        }
    }
    if (self.every(period, 1)) {
        fromParts(world, self, [&](Vec2 tusk, float /*side*/) {
            fireAimed(world, tusk,
                      {.kind = &needle, .speed = 170, .rows = world.pick(2, 4, 5, 6), .rowSlowing = 0.08F});
        });
    }
}

void kaleidoscope(World& world, Enemy& self)
{
    self.glideTo(bossHome + Vec2{0, 15});
    if (self.every(world.pick(1.7, 1.2, 1.1, 1.0), 0.1)) {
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
              .count = world.pick(14, 14, 14, 15) + brokenParts(world, self),
              .course = {.seconds = 1.5F, .endSpeed = 0.04F, .nextSpeed = 0.5F, .turn = side * 160}});
    }
    if (self.every(3.4, 2)) {
        fromParts(world, self,
                  [&](Vec2 tusk, float /*side*/) { fireAimed(world, tusk, {.kind = &orb, .speed = 100}); });
    }
}

/// Arms of slow dust, with breaks in them to slip through.
void spiralGalaxy(World& world, Enemy& self)
{
    self.glideTo(bossHome + Vec2{0, 40});
    if (self.during(1.0, 1.4) && self.every(world.pick(0.24, 0.15, 0.11, 0.085))) {
        const int arms = world.pick(4, 5, 6, 7);
        for (int arm = 0; arm < arms; ++arm) {
            fire(world, self.at, self.seconds() * -41 + arm * fullCircle / arms,
                 {.kind = &grain, .speed = 62, .count = world.pick(2, 3, 3, 3), .apart = 2.5F, .curl = 26});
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
    const int period = ticksIn(self.age < ticksIn(14) ? 3.6 : 3);
    const int shell = self.age % period / ticksApart;
    if (self.age % period % ticksApart == 1 && shell < std::ssize(kinds)) {
        const int bang = self.age / period;
        fire(world, self.at, bang * 47.F + shell * 4,
             {.kind = kinds.at(shell),
              .speed = 240.F - shell * 17,
              .count = 6 * (world.pick(3, 5, 6, 7) + brokenParts(world, self) / 2),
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
                   {BossPhaseId::SpiralGalaxy, spiralGalaxy, phaseSeconds + 10, 1.1F, Gift::Weapon},
                   {BossPhaseId::BigBang, bigBang, phaseSeconds + 20, 1.4F}}};
}

} // namespace game::campaign::rules2
