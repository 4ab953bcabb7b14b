#include "game/league/world.h"

#include "game/league/collisions.h"
#include "game/league/command.h"

namespace game::league {
namespace {

/// Both karts strike the ball as it was before either did, so that neither side is favoured.
void strikeBall(World& world, Impacts& impacts, const Tuning& tuning)
{
    const Ball before = world.ball;
    for (int side = 0; side < teamCount; ++side) {
        if (impacts.touched[side]) {
            const Hit hit = strike(before, world.karts[side], tuning);
            world.ball.at += hit.ball.at - before.at;
            world.ball.velocity += hit.ball.velocity - before.velocity;
            world.ball.spin += hit.ball.spin - before.spin;
            impacts.hitSpeed[side] = hit.speed;
        }
    }
    // A push of less than the ball's radius cannot carry its centre through a wall.
    world.ball.at = before.at + limited(world.ball.at - before.at, tuning.ball.topSpeed);
    world.ball.velocity = limited(world.ball.velocity, tuning.ball.topSpeed);
    bounceOffArena(world.ball, tuning);
    for (Kart& kart : world.karts) {
        yieldToBall(kart, world.ball, tuning);
    }
}

void popBall(World& world, const Tuning& tuning)
{
    const Vec2 openAir{middleX, (tuning.arena.ceilingY + tuning.arena.crossbarY) / 2};
    world.ball.velocity = pointContact(openAir, 0, world.ball.at).normal * tuning.contact.popSpeed;
    for (Kart& kart : world.karts) {
        if (length(kart.at - world.ball.at) < tuning.contact.popReach) {
            throwClear(kart, world.ball.at, tuning.contact.popSpeed);
        }
    }
}

/// The clock runs while the ball goes nowhere, unless it lies free on the floor for anyone to play.
void freePinnedBall(World& world, Impacts& impacts, const Tuning& tuning)
{
    const ContactTuning& own = tuning.contact;
    const auto crowds = [&](const Kart& kart) {
        return lengthSquared(kart.at - world.ball.at) < own.pinReach * own.pinReach;
    };
    const bool free = nearFloor(world.ball, tuning) && std::ranges::none_of(world.karts, crowds);
    if (free || lengthSquared(world.ball.at - world.pinnedAt) > own.pinRadius * own.pinRadius) {
        world.pinnedAt = world.ball.at;
        world.pinnedTicks = 0;
    } else if (++world.pinnedTicks >= own.pinTicks) {
        popBall(world, tuning);
        world.pinnedTicks -= own.popRetryTicks;
        impacts.bounceSpeed = own.popSpeed;
    }
    // The spot follows a creeping ball, so that a jitter at its rim cannot start the clock over.
    world.pinnedAt = lerp(world.pinnedAt, world.ball.at, own.pinCreep);
}

} // namespace

World kickOffWorld(Random& random, const Tuning& tuning)
{
    const MatchTuning& match = tuning.match;
    World world;
    world.ball.at = {middleX, tuning.arena.floorY - random.between(match.lowestDrop, match.highestDrop)};
    world.ball.velocity = {random.between(-match.fastestDrift, match.fastestDrift),
                           -random.between(0, match.fastestToss)};
    const float distance = random.between(match.nearestStart, match.farthestStart);
    for (int side = 0; side < teamCount; ++side) {
        const float forward = attackDirection(side);
        world.karts[side] = {.at = {middleX - forward * distance, tuning.arena.floorY - tuning.kart.radius},
                             .nose = {forward, 0},
                             .facing = forward};
    }
    return world;
}

Impacts advance(World& world, const Inputs& inputs, const Tuning& tuning)
{
    Impacts impacts = advanceKarts(world, inputs, tuning);
    impacts.bounceSpeed = fly(world.ball, tuning);
    for (int side = 0; side < teamCount; ++side) {
        impacts.touched[side] = touching(world.ball, world.karts[side], tuning);
    }
    if (impacts.touched[0] || impacts.touched[1]) {
        strikeBall(world, impacts, tuning);
    }
    freePinnedBall(world, impacts, tuning);
    return impacts;
}

Impacts advanceKarts(World& world, const Inputs& inputs, const Tuning& tuning)
{
    Impacts impacts;
    for (int side = 0; side < teamCount; ++side) {
        Kart& kart = world.karts[side];
        impacts.jumped[side] = drive(kart, commandOf(inputs[side], kart, tuning), tuning);
        kart.jumpHeld = inputs[side].held(Button::Jump);
    }
    impacts.bumpSpeed = bump(world.karts[0], world.karts[1], tuning);
    return impacts;
}

void blastKarts(World& world, const Tuning& tuning)
{
    for (Kart& kart : world.karts) {
        throwClear(kart, world.ball.at, tuning.match.blastSpeed);
        kart.tumble = signOf(kart.velocity.x) * tuning.match.blastTumble;
    }
}

} // namespace game::league
