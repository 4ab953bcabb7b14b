// Each mid-boss has one phase, which gives a first taste of the boss's bullets.

#include "game/campaign/rules2/bosses/bosses.h"

namespace game::campaign::rules2 {
namespace {

Boss midBoss(Species species, int health, BossPhaseId id, Behaviour act, Gift gift)
{
    return {.body = bossBody(species, 32, 0, health, 2000), .phases = {{id, act, 25, 1, gift}}};
}

/// Slow, wide rings that invite near misses, and sandbags.
void hotAir(World& world, Enemy& self)
{
    self.glideTo(bossHome + Vec2{110 * self.swing(9), 14 * self.swing(3)});
    if (self.every(world.pick(1.3, 1.0, 0.85, 0.7), 0.1)) {
        fire(world, self.at, self.seconds() * 37,
             {.speed = 150, .count = world.pick(16, 28, 36, 44), .course = settling(0.8F, 0.5F)});
    }
    if (self.every(2.6, 1.5)) {
        fire(world, self.at + Vec2{0, 28}, downward,
             {.kind = &orb, .speed = 50, .count = world.pick(1, 2, 3, 4), .apart = 56, .fall = 45});
    }
}

void panningForGold(World& world, Enemy& self)
{
    patrol(self, 150, 7);
    if (self.during(0.5, 0.9) && self.every(world.pick(0.2, 0.13, 0.12, 0.1))) {
        fire(world, self.at, downward + 35 * self.swing(3.7F),
             {.kind = &shard, .speed = 95, .count = world.pick(2, 3, 4, 5), .apart = 36, .fall = 24});
    }
    if (self.every(1.8, 1)) {
        send(world, newEnemy(rules1::smallRock, self.at, world.aim(self.at)));
    }
}

void shortFuse(World& world, Enemy& self)
{
    patrol(self, 120, 6);
    const double period = world.pick(1.2, 0.8, 0.65, 0.55);
    if (self.every(period, 0.1)) {
        fire(world, self.at, downward + alternate(self, period) * world.random.between(35, 85),
             {.kind = &cannonball,
              .speed = 230,
              .course = bursting(1, world.pick(12, 22, 28, 32), spark, 0.45F)});
    }
}

void lowOrbit(World& world, Enemy& self)
{
    const Vec2 orbit = direction(self.seconds() * 70 - downward);
    self.glideTo(bossHome + Vec2{orbit.x * 150, 25 + orbit.y * 45});
    if (self.every(world.pick(1.1, 0.8, 0.7, 0.6), 0.1)) {
        fire(world, self.at, self.seconds() * -50,
             {.kind = &crescent,
              .speed = 125,
              .count = world.pick(7, 11, 13, 15),
              .rows = 4,
              .rowSlowing = 0.08F,
              .curl = 32});
    }
}

/// Cables of pellets, and a torpedo down the lane between two of them.
void towLine(World& world, Enemy& self)
{
    patrol(self, 190, 10);
    if (self.every(world.pick(1.4, 1.15, 1.05, 0.9), 0.1)) {
        fireAimed(world, self.at,
                  {.speed = 150,
                   .count = world.pick(4, 6, 8, 8),
                   .apart = world.pick(40.F, 28.F, 25.F, 22.F),
                   .rows = world.pick(4, 5, 6, 6),
                   .rowSlowing = 0.065F});
        fireAimed(
            world, self.at,
            {.kind = &torpedo, .speed = 40, .count = world.pick(0, 1, 1, 1), .course = settling(1.6F, 5)});
    }
}

/// Each plate is laid out as a ring, and then served.
void dinnerIsServed(World& world, Enemy& self)
{
    patrol(self, 170, 6.5F);
    if (self.every(world.pick(1.7, 1.25, 1.1, 0.95), 0.1)) {
        fire(
            world, self.at, 0,
            {.kind = &petal,
             .speed = 130,
             .count = world.pick(10, 16, 20, 24),
             .course = {.seconds = 0.9F, .endSpeed = 0.05F, .nextSpeed = 1.1F, .then = Course::Sequel::Aim}});
    }
    if (self.every(world.pick(1.7, 1.25, 1.1, 0.95), 0.7)) {
        fire(world, self.at, self.seconds() * 20,
             {.kind = &grain, .speed = 85, .count = world.pick(16, 32, 40, 46)});
    }
}

/// It keeps to the mirror image of the bird's place.
void sevenYearsBadLuck(World& world, Enemy& self)
{
    self.glideTo({midField + (midField - world.nearestBird(self.at).x) * 0.6F, bossHome.y});
    if (self.every(world.pick(1.3, 1.0, 0.9, 0.8), 0.1)) {
        fire(world, self.at, self.seconds() * 23,
             {.kind = &glint, .speed = 110, .count = 7 * world.pick(3, 5, 6, 7), .corners = 7, .bounces = 1});
    }
}

} // namespace

Boss balloonist()
{
    return midBoss(Species::Balloonist, 1600, BossPhaseId::HotAir, hotAir, Gift::Weapon);
}

Boss prospector()
{
    return midBoss(Species::Prospector, 1800, BossPhaseId::PanningForGold, panningForGold, Gift::Bomb);
}

Boss grenadier()
{
    return midBoss(Species::Grenadier, 1900, BossPhaseId::ShortFuse, shortFuse, Gift::Life);
}

Boss satellite()
{
    return midBoss(Species::Satellite, 1700, BossPhaseId::LowOrbit, lowOrbit, Gift::Bomb);
}

Boss tug()
{
    return midBoss(Species::Tug, 2000, BossPhaseId::TowLine, towLine, Gift::Life);
}

Boss butler()
{
    return midBoss(Species::Butler, 1800, BossPhaseId::DinnerIsServed, dinnerIsServed, Gift::Bomb);
}

Boss mirror()
{
    return midBoss(Species::Mirror, 2200, BossPhaseId::SevenYearsBadLuck, sevenYearsBadLuck, Gift::Life);
}

} // namespace game::campaign::rules2
