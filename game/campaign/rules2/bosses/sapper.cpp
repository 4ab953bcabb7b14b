// The Sapper: mines, shells and blasts, which take the ground from under a player.

#include "game/campaign/rules1/bosses/bosses.h"
#include "game/campaign/rules2/bosses/bosses.h"

namespace game::campaign::rules2 {
namespace {

using rules1::blast;

constexpr Vec2 hatch{0, 46};

void seedBed(World& world, Enemy& self)
{
    patrol(self, 150, 10);
    if (self.every(world.pick(2.0, 1.5, 1.3, 1.1), 0.1)) {
        fromParts(world, self, [&](Vec2 mortar, float side) {
            fire(world, mortar, downward - side * (45 + 25 * self.swing(5)),
                 {.kind = &cannonball,
                  .speed = 170,
                  .course = bursting(1.1F, world.pick(8, 14, 17, 20), spark, 0.7F, world.pick(2, 3, 3, 3))});
        });
    }
    if (self.every(2.6 - 0.7 * brokenParts(world, self), 0.8)) {
        send(world, newEnemy(rules1::mine, self.at + hatch, downward + world.random.between(-30, 30)));
        fireAimed(world, self.at + hatch,
                  {.kind = &needle,
                   .speed = 160,
                   .count = world.pick(3, 5, 7, 9),
                   .apart = 15,
                   .rows = 1 + brokenParts(world, self)});
    }
}

/// While a mortar stands, a trail of blasts follows the bird, so it has to keep moving through the flowers.
void creepingBarrage(World& world, Enemy& self)
{
    patrol(self, 110, 8);
    const int broken = brokenParts(world, self);
    if (broken < 2 && self.during(2.6 - 1.2 * broken, 4) && self.every(world.pick(1.0, 0.8, 0.66, 0.5))) {
        announce(world, blast(world.nearestBird(self.at), world.pick(34, 38, 42, 46)));
    }
    const double period = world.pick(1.5, 1.1, 0.95, 0.8) - 0.12 * broken;
    if (self.every(period, 0.1)) {
        fire(world, self.at, world.random.between(0, fullCircle),
             {.kind = alternate(self, period) < 0 ? &spark : &pellet,
              .speed = 112,
              .count = world.pick(24, 52, 60, 68),
              .petals = 4,
              .swell = 0.25F});
    }
}

/// A fuse burns across the sky and back, and sets off a charge at every step.
void chainReaction(World& world, Enemy& self)
{
    constexpr int charges = 9;
    constexpr int ticksApart = ticksIn(0.2);
    constexpr double passSeconds = 2.8;

    patrol(self, 80, 7);
    const int charge = self.age % ticksIn(passSeconds) / ticksApart;
    if (self.age % ticksApart == 1 && charge < charges) {
        const float place = fromMiddle(charge, charges);
        Strike strike =
            blast({midField + alternate(self, passSeconds) * place * 68, 225 - place * place * 7}, 22);
        strike.mine = true;
        strike.degrees = downward;
        strike.volley = {.kind = &spark,
                         .speed = 110,
                         .count = world.pick(8, 8, 8, 12) + 2 * brokenParts(world, self),
                         .rows = 3,
                         .rowSlowing = 0.07F};
        announce(world, strike);
    }
    if (self.every(passSeconds, 2.4)) {
        fromParts(world, self, [&](Vec2 mortar, float /*side*/) {
            fireAimed(world, mortar, {.kind = &cannonball, .speed = 170, .rows = 3});
        });
    }
}

/// Rockets open as stars, flowers and squares, and sink as they fade.
void grandFinale(World& world, Enemy& self)
{
    patrol(self, 60, 6);
    const double period = world.pick(1.4, 1.05, 0.9, 0.8);
    if (self.every(period, 0.1)) {
        const int count = world.pick(25, 50, 60, 70) + 5 * brokenParts(world, self);
        const auto shells = std::to_array<Volley>({
            {.kind = &spark, .speed = 150, .count = count, .petals = 5, .swell = 0.3F},
            {.kind = &star, .speed = 160, .count = count * 4 / 5, .corners = 4},
            {.kind = &grain, .speed = 160, .count = count * 3 / 5, .rows = 2, .rowSlowing = 0.3F},
        });
        Strike rocket = blast({midField + alternate(self, period) * world.random.between(110, 250),
                               world.random.between(100, 200)},
                              24);
        rocket.mine = true;
        rocket.degrees = world.random.between(0, fullCircle);
        rocket.volley = shells.at(self.age / ticksIn(period) % shells.size());
        rocket.volley.fall = 14;
        rocket.volley.course = settling(0.7F, 0.55F);
        announce(world, rocket);
    }
    if (self.every(3, 1.5)) {
        fromParts(world, self, [&](Vec2 mortar, float /*side*/) {
            fireAimed(world, mortar, {.kind = &needle, .speed = 170, .rows = world.pick(1, 3, 4, 5)});
        });
    }
}

} // namespace

Boss sapper()
{
    return {.body = bossBody(Species::Sapper, 46, 18, 2600, 4000),
            .part = bossPart(Species::Mortar, 400),
            .mounts = eitherSide({84, 8}),
            .phases = fourPhases({{{BossPhaseId::SeedBed, seedBed},
                                   {BossPhaseId::CreepingBarrage, creepingBarrage},
                                   {BossPhaseId::ChainReaction, chainReaction},
                                   {BossPhaseId::GrandFinale, grandFinale}}})};
}

} // namespace game::campaign::rules2
