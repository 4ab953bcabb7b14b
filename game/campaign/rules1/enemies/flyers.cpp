#include "game/campaign/rules1/enemies/kinds.h"
#include "game/campaign/world.h"

#include <utility>

namespace game::campaign::rules1 {
namespace {

/// Below this height an enemy holds its fire, so that nothing shoots a bird in the back.
constexpr float lowestMuzzle = 290;

void fireAhead(World& world, const Enemy& self, const Volley& volley)
{
    if (self.at.y < lowestMuzzle) {
        fireAimed(world, self.at, volley);
    }
}

void tumble(World& world, Enemy& self)
{
    self.velocity.x = self.swing(3) * perTick(30);
    if (self.reaches(1.4)) {
        fireAhead(world, self, {.speed = 130, .count = world.pick(0, 0, 1, 3), .apart = 16});
    }
}

void swoop(World& world, Enemy& self)
{
    if (self.age > ticksIn(0.8) && self.age <= ticksIn(2.8)) {
        self.velocity = rotated(self.velocity, perTick(self.turn));
    }
    self.facing = degreesOf(self.velocity);
    if (self.reaches(0.9) && self.id % world.pick(4, 2, 1, 1) == 0) {
        fireAhead(world, self, {.speed = 150, .rows = world.pick(1, 1, 1, 3)});
    }
}

/// If nobody shoots it down, it lets its cargo go all the same, and turns back.
void bringCargo(World& world, Enemy& self)
{
    constexpr float turningHeight = 210;
    self.velocity.x = self.swing(4) * perTick(40);
    if (self.at.y > turningHeight && self.velocity.y > 0) {
        dropGift(world, std::exchange(self.cargo, Gift::None), self.at);
        self.velocity.y *= -2;
    }
}

void layMines(World& world, Enemy& self)
{
    if (self.every(world.pick(1.3, 0.9, 0.75, 0.6)) && inPlainSight(self.at)) {
        send(world, newEnemy(mine, self.at + Vec2{0, 20}));
    }
}

void haul(World& world, Enemy& self)
{
    if (self.every(2.2, 1.6) && self.at.y < lowestMuzzle) {
        fire(world, self.at, downward, {.kind = &star, .speed = 90, .count = world.pick(5, 8, 10, 14)});
    }
}

/// It must swing its shield aside to fire.
void guard(World& world, Enemy& self)
{
    const float swing = self.during(2, 3.5) ? -6 : 6;
    self.facing = std::clamp(self.facing + swing, downward, downward + 90);
    if (self.every(3.5, 2.6)) {
        fireAhead(world, self,
                  {.kind = &needle,
                   .speed = 180,
                   .count = world.pick(1, 3, 3, 5),
                   .apart = 16,
                   .rows = world.pick(1, 1, 2, 2)});
    }
}

void track(World& world, Enemy& self)
{
    self.facing = world.aim(self.at);
    if (self.every(world.pick(2.2, 1.8, 1.5, 1.3), 1.3)) {
        fireAhead(world, self,
                  {.kind = &needle,
                   .speed = 200,
                   .count = world.pick(1, 1, 3, 3),
                   .apart = 18,
                   .rows = world.pick(2, 3, 3, 4)});
    }
}

} // namespace

const EnemyKind pig{.species = Species::Pig,
                    .radius = 19,
                    .halfWidth = 5,
                    .health = 18,
                    .points = 50,
                    .speed = 85,
                    .act = tumble};

const EnemyKind scout{
    .species = Species::Scout, .radius = 14, .health = 12, .points = 50, .speed = 165, .act = swoop};

const EnemyKind carrier{
    .species = Species::Carrier, .radius = 18, .health = 18, .points = 100, .speed = 55, .act = bringCargo};

const EnemyKind layer{.species = Species::Layer,
                      .radius = 17,
                      .halfWidth = 10,
                      .health = 150,
                      .points = 400,
                      .speed = 95,
                      .act = layMines};

const EnemyKind freighter{.species = Species::Freighter,
                          .radius = 22,
                          .halfWidth = 11,
                          .health = 200,
                          .points = 600,
                          .speed = 52,
                          .act = haul};

const EnemyKind escort{.species = Species::Escort,
                       .radius = 21,
                       .health = 70,
                       .points = 300,
                       .speed = 52,
                       .act = guard,
                       .shielded = true};

const EnemyKind turret{
    .species = Species::Turret, .radius = 19, .health = 120, .points = 300, .speed = 65, .act = track};

} // namespace game::campaign::rules1
