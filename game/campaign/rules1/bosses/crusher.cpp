// The Crusher, a drill rig: falling gravel, rocks, and its own weight.

#include "game/campaign/rules1/bosses/bosses.h"

namespace game::campaign::rules1 {
namespace {

constexpr Vec2 drill{0, 52};

void throwRock(World& world, const Enemy& self)
{
    send(world, newEnemy(largeRock, self.at + drill, downward + world.random.between(-45, 45)));
}

void quarry(World& world, Enemy& self)
{
    patrol(self, 140, 10);
    if (self.every(world.pick(0.8, 0.55, 0.45, 0.4))) {
        for (const float side : sides) {
            fire(world, self.at + Vec2{55 * side, 0}, downward - side * world.random.between(25, 85),
                 {.speed = 85, .count = world.pick(2, 3, 4, 5), .apart = 24, .fall = 36});
        }
    }
    if (self.every(2.5, 1)) {
        throwRock(world, self);
    }
    if (self.every(2.5, 2)) {
        fireAimed(world, self.at + drill, {.kind = &needle, .speed = 180, .rows = world.pick(1, 3, 4, 5)});
    }
}

/// Lines up over a bird, marks its path, plunges, and throws sparks on the way back up.
void ram(World& world, Enemy& self)
{
    constexpr int aimTick = ticksIn(1.6);
    constexpr int plungeTicks = ticksIn(0.8);
    const int tick = self.age % ticksIn(6);
    const int plungeTick = aimTick + warningTicks(world);
    if (tick < aimTick) {
        self.glideTo({std::clamp(world.nearestBird(self.at).x, 150.F, 490.F), bossHome.y});
    } else if (tick == aimTick) {
        self.velocity = {};
        announce(world, {.at = self.at, .radius = self.kind->outerRadius(), .owner = self.id});
    } else if (tick == plungeTick) {
        self.velocity = {0, perTick(360)};
    } else if (tick > plungeTick + plungeTicks) {
        self.glideTo({self.at.x, bossHome.y});
    }
    const bool high = self.at.y < 220 && (tick < aimTick || tick > plungeTick + plungeTicks);
    if (high && self.every(world.pick(1.2, 0.85, 0.65, 0.5))) {
        fireAimed(world, self.at, {.kind = &star, .speed = 120, .count = world.pick(12, 18, 24, 30)});
    }
}

void grind(World& world, Enemy& self)
{
    patrol(self, 50, 9);
    if (self.during(0.6, 0.9) && self.every(world.pick(0.2, 0.15, 0.12, 0.1))) {
        for (const float side : sides) {
            fire(world, self.at + Vec2{56 * side, 30}, downward + side * self.seconds() * 42,
                 {.kind = &needle, .speed = 125, .count = world.pick(3, 4, 5, 6)});
        }
    }
    if (self.every(3, 1.5)) {
        throwRock(world, self);
    }
}

} // namespace

Boss crusher()
{
    return {.body = {.species = Species::Crusher,
                     .radius = 48,
                     .halfWidth = 12,
                     .health = 1800,
                     .points = 3000,
                     .speed = 190,
                     .role = Role::Boss},
            .phases = threePhases(quarry, ram, grind)};
}

} // namespace game::campaign::rules1
