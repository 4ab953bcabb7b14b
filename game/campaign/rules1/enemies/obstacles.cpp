#include "game/campaign/rules1/enemies/kinds.h"
#include "game/campaign/world.h"

namespace game::campaign::rules1 {
namespace {

void split(World& world, Enemy& self)
{
    const int pieces = world.pick(2, 3, 4, 5);
    const float heading = degreesOf(self.velocity) + world.random.between(-15, 15);
    for (int piece = 0; piece < pieces; ++piece) {
        const float degrees = heading + fromMiddle(piece, pieces) * 130 / pieces;
        send(world, newEnemy(smallRock, self.at + direction(degrees) * 16, degrees));
    }
    fire(world, self.at, heading, {.speed = 110, .count = world.pick(0, 0, 5, 9)});
}

void awaitBird(World& world, Enemy& self)
{
    constexpr float triggerDistance = 70;
    if (inPlainSight(self.at) && within(world.nearestBird(self.at) - self.at, triggerDistance)) {
        self.health = 0;
    }
}

/// The blast hurts pigs too, and sets off the mines in it.
void detonate(World& world, Enemy& self)
{
    announce(world, {.at = self.at,
                     .reach = 0,
                     .radius = 54,
                     .burnTicks = ticksIn(0.3),
                     .damage = 120,
                     .volley = {.speed = 105, .count = world.pick(0, 3, 6, 9)},
                     .mine = true,
                     .velocity = self.velocity});
}

/// A well that has been given a post stays there. Any other drifts through.
void drift(World& /*world*/, Enemy& self)
{
    if (inField(self.post)) {
        self.glideTo(self.post);
    }
}

/// One half of a gate: its beam runs to the edge of the field while it closes in on its post.
void closeGate(World& world, Enemy& self)
{
    const float outward = self.at.x < self.post.x ? -1 : 1;
    const bool closing = self.at.y > 100 && std::abs(self.at.x - self.post.x) > world.pick(66, 54, 46, 40);
    self.velocity.x = closing ? perTick(-36) * outward : 0;
    if (inPlainSight(self.at) && !inPlainSight(self.at - self.velocity)) {
        announce(world, {.at = self.at,
                         .degrees = degreesOf({outward, 0}),
                         .radius = 4,
                         .burnTicks = ticksIn(10),
                         .owner = self.id});
    }
}

} // namespace

const EnemyKind largeRock{.species = Species::LargeRock,
                          .radius = 27,
                          .health = 70,
                          .points = 100,
                          .speed = 75,
                          .whenDestroyed = split};

const EnemyKind smallRock{
    .species = Species::SmallRock, .radius = 12, .health = 14, .points = 30, .speed = 130};

const EnemyKind mine{.species = Species::Mine,
                     .radius = 13,
                     .health = 30,
                     .points = 60,
                     .speed = 62,
                     .act = awaitBird,
                     .whenDestroyed = detonate};

const EnemyKind well{.species = Species::Well, .radius = 12, .speed = 58, .act = drift, .role = Role::Well};

const EnemyKind pylon{
    .species = Species::Pylon, .radius = 14, .health = 260, .points = 400, .speed = 80, .act = closeGate};

} // namespace game::campaign::rules1
