#include "game/league/world.h"

#include "game/league/command.h"

namespace game::league {
namespace {

/// Every kart strikes the ball as it was before any did, so that no seat is favoured.
void strikeBall(World& world, Impacts& impacts, const Tuning& tuning)
{
    const Ball before = world.ball;
    Touch hardest = Touch::None;
    for (int seat = 0; seat < world.kartCount; ++seat) {
        if (touching(before, world.karts[seat], tuning)) {
            const Hit hit = strike(before, world.karts[seat], tuning);
            world.ball.at += hit.ball.at - before.at;
            world.ball.velocity += hit.ball.velocity - before.velocity;
            world.ball.spin += hit.ball.spin - before.spin;
            impacts.karts[seat].touch = hit.touch;
            impacts.karts[seat].hitSpeed = hit.speed;
            hardest = std::max(hardest, hit.touch);
        }
    }
    if (hardest == Touch::None) {
        return;
    }
    // A push of less than the ball's radius cannot carry its centre through a wall.
    world.ball.at = before.at + limited(world.ball.at - before.at, tuning.contact.fastestHit);
    world.ball.velocity = limited(world.ball.velocity,
                                  hardest >= Touch::Flip ? tuning.ball.topSpeed : tuning.contact.fastestHit);
    bounceOffArena(world.ball, tuning);
    for (Kart& kart : world.kartsInPlay()) {
        yieldToBall(kart, world.ball, tuning);
    }
}

void popBall(World& world, const Tuning& tuning)
{
    const Vec2 openAir{tuning.arena.middleX(), tuning.pin.popTargetY};
    world.ball.velocity = pointContact(openAir, 0, world.ball.at).normal * tuning.pin.popSpeed;
    for (Kart& kart : world.kartsInPlay()) {
        if (length(kart.at - world.ball.at) < tuning.pin.popReach) {
            throwClear(kart, world.ball.at, tuning.pin.popSpeed);
        }
    }
}

/// The clock runs while the ball goes nowhere, unless it lies free on the floor for anyone to play.
void freePinnedBall(World& world, Impacts& impacts, const Tuning& tuning)
{
    const PinTuning& pin = tuning.pin;
    const auto mayHoldBall = [&](const Kart& kart) {
        return lengthSquared(kart.at - world.ball.at) < pin.kartReach * pin.kartReach;
    };
    const bool free = nearFloor(world.ball, tuning) && std::ranges::none_of(world.kartsInPlay(), mayHoldBall);
    if (free || lengthSquared(world.ball.at - world.pinnedAt) > pin.radius * pin.radius) {
        world.pinnedAt = world.ball.at;
        world.pinnedTicks = 0;
    } else if (++world.pinnedTicks >= pin.ticks) {
        popBall(world, tuning);
        world.pinnedTicks -= pin.retryTicks;
        impacts.bounceSpeed = pin.popSpeed;
    }
    // The spot follows a creeping ball, so that a jitter at its rim cannot start the clock over.
    world.pinnedAt = lerp(world.pinnedAt, world.ball.at, pin.spotCreep);
}

/// Partners pass each other, so that they can change places.
void bumpKarts(World& world, Impacts& impacts, const Tuning& tuning)
{
    for (int first = 0; first < world.kartCount; ++first) {
        for (int second = first + 1; second < world.kartCount; ++second) {
            if (world.karts[first].team == world.karts[second].team) {
                continue;
            }
            const float speed = bump(world.karts[first], world.karts[second], tuning);
            impacts.karts[first].bumpSpeed += speed;
            impacts.karts[second].bumpSpeed += speed;
            if (speed > impacts.bumpSpeed) {
                impacts.bumpSpeed = speed;
                impacts.bumpAt = lerp(world.karts[first].at, world.karts[second].at, 0.5F);
            }
        }
    }
}

} // namespace

void World::addTo(Checksum& sum) const
{
    sum.add(ball.at, ball.velocity, ball.spin, ball.rolled, ball.addedGravity, ball.shieldTicks, pinnedAt,
            pinnedTicks);
    for (const Kart& kart : kartsInPlay()) {
        sum.add(kart.at, kart.velocity, kart.nose, kart.ground, kart.facing, kart.tumble, kart.boost,
                kart.team);
        sum.add(kart.flipTicks, kart.flipSpent, kart.boosting, kart.airJumpLeft, kart.jumpHeld,
                kart.pointerHeld);
    }
}

World kickOffWorld(const LineUp& lineUp, Random& random, const Tuning& tuning)
{
    const KickOffTuning& own = tuning.kickOff;
    const float middleX = tuning.arena.middleX();
    World world{.kartCount = lineUp.kartCount};
    world.ball.at = {middleX, tuning.arena.floorY - random.between(own.lowestDrop, own.highestDrop)};
    world.ball.velocity = {random.between(-own.fastestDrift, own.fastestDrift),
                           -random.between(own.slowestToss, own.fastestToss)};
    world.ball.velocity.x -= attackDirection(lineUp.receivingTeam) * own.serveSpeed;
    world.ball.shieldTicks = own.shieldTicks;

    const float distance = random.between(own.nearestStart, own.farthestStart);
    const bool firstBehind = lineUp.partnersSwapped && lineUp.kartCount > teamCount;
    std::array<bool, teamCount> nextBehind{firstBehind, firstBehind};
    for (int seat = 0; seat < lineUp.kartCount; ++seat) {
        const int team = lineUp.teams[seat];
        const float back = distance + (nextBehind[team] ? own.partnerGap : 0);
        world.karts[seat] = parkedKart(middleX - attackDirection(team) * back, team, tuning);
        nextBehind[team] = !nextBehind[team];
    }
    return world;
}

Impacts advance(World& world, const Inputs& inputs, const Tuning& tuning)
{
    Impacts impacts = advanceKarts(world, inputs, tuning);
    impacts.bounceSpeed = fly(world.ball, tuning);
    strikeBall(world, impacts, tuning);
    freePinnedBall(world, impacts, tuning);
    return impacts;
}

Impacts advanceKarts(World& world, const Inputs& inputs, const Tuning& tuning)
{
    Impacts impacts;
    for (int seat = 0; seat < world.kartCount; ++seat) {
        Kart& kart = world.karts[seat];
        impacts.karts[seat].leap = drive(kart, commandOf(inputs[seat], kart, tuning), tuning);
        kart.jumpHeld = inputs[seat].held(InputButton::Jump);
        kart.pointerHeld = inputs[seat].held(InputButton::Point);
    }
    bumpKarts(world, impacts, tuning);
    return impacts;
}

void blastKarts(World& world, const Tuning& tuning)
{
    for (Kart& kart : world.kartsInPlay()) {
        throwClear(kart, world.ball.at, tuning.match.blastSpeed);
        kart.tumble = signOf(kart.velocity.x) * tuning.match.blastTumble;
    }
}

} // namespace game::league
