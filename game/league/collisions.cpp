#include "game/league/collisions.h"

namespace game::league {

namespace {

/// A flip strikes once, and not with the back of the kart.
bool flipStrikes(const Kart& kart, Vec2 normal)
{
    constexpr float leastAhead = -0.3F;
    return kart.flipTicks > 0 && !kart.flipSpent && normal.x * kart.facing > leastAhead;
}

void strikeWithFlip(Hit& hit, Kart& kart, Vec2 normal, const Tuning& tuning)
{
    const FlipTuning& flip = tuning.flip;
    const bool wellTimed = kart.flipTicks <= flip.powerTicks;
    hit.touch = wellTimed ? Touch::Power : Touch::Flip;
    hit.speed = wellTimed ? flip.powerSpeed : flip.hitSpeed;
    hit.ball.velocity = normalized(normal + Vec2{flip.aim.x * kart.facing, flip.aim.y}) * hit.speed;
    hit.ball.spin = 0;
    kart.velocity -= hit.ball.velocity * tuning.contact.hitRecoil;
    kart.flipSpent = true;
}

void carry(Hit& hit, const Kart& kart, Vec2 normal, const CarryTuning& tuning)
{
    Vec2& velocity = hit.ball.velocity;
    velocity.y += normal.y * hit.speed;
    velocity.x +=
        (kart.velocity.x - velocity.x) * tuning.grip + (kart.at.x - hit.ball.at.x) * tuning.centring;
    hit.ball.spin *= 1 - tuning.grip;
    hit.touch = Touch::Carry;
}

} // namespace

Hit strike(const Ball& ball, Kart& kart, const Tuning& tuning)
{
    const Contact contact = kartContact(ball, kart, tuning);
    const Vec2 approach = ball.velocity - kart.velocity;
    Hit hit{ball};
    hit.ball.at += contact.normal * contact.depth;
    const float sinking = -dot(approach, contact.normal);
    const CarryTuning& roof = tuning.carry;
    if (roof.grip > 0 && kart.grounded() && !kart.onWall() && -contact.normal.y > roof.leastUpward &&
        sinking < roof.catchSpeed) {
        hit.speed = std::max(sinking, 0.F);
        carry(hit, kart, contact.normal, roof);
        return hit;
    }
    if (sinking <= 0) {
        return hit;
    }
    // The direction comes from the instant within the tick at which they met, so that aim holds at speed.
    const Ball onMeeting{ball.at - approach * std::min(contact.depth / sinking, 1.F)};
    const Vec2 normal = kartContact(onMeeting, kart, tuning).normal;
    if (flipStrikes(kart, normal)) {
        strikeWithFlip(hit, kart, normal, tuning);
        return hit;
    }
    hit.speed = std::max(-dot(approach, normal), 0.F);
    const Vec2 kick = normal * (hit.speed * (1 + tuning.contact.hitBounce));
    const float loft = kart.grounded() ? tuning.contact.groundLoft : tuning.contact.airLoft;
    hit.ball.velocity += kick + upward * (std::abs(kick.x) * loft);
    if (tuning.contact.scoopShare > 0 && kick.x * attackDirection(kart.team) < 0) {
        const float scooped = kick.x * tuning.contact.scoopShare;
        hit.ball.velocity += Vec2{-scooped, -std::abs(scooped)};
    }
    if (hit.speed > tuning.contact.audibleSpeed) {
        // No part of the push goes into the kart, or it would hold the ball there.
        const Vec2 push{attackDirection(kart.team) * tuning.contact.push.x, tuning.contact.push.y};
        hit.ball.velocity += push - normal * std::min(dot(push, normal), 0.F);
    }
    applyFriction(hit.ball, normal, kart.velocity, tuning.ball);
    kart.velocity -= kick * tuning.contact.hitRecoil;
    return hit;
}

void yieldToBall(Kart& kart, const Ball& ball, const Tuning& tuning)
{
    const Contact contact = kartContact(ball, kart, tuning);
    if (contact.depth > 0) {
        kart.at -= contact.normal * contact.depth;
        kart.velocity -= contact.normal * std::max(dot(kart.velocity - ball.velocity, contact.normal), 0.F);
        keepInside(kart, tuning);
    }
}

float bump(Kart& first, Kart& second, const Tuning& tuning)
{
    const KartTuning& body = tuning.kart;
    const float kartLength = 2 * (body.halfSpine + body.radius);
    if (lengthSquared(first.at - second.at) > kartLength * kartLength) {
        return 0;
    }
    // Both spines are measured against one point between them, so that neither side is favoured.
    const Vec2 between =
        lerp(nearestOnSpine(first, second.at, body), nearestOnSpine(second, first.at, body), 0.5F);
    const Contact contact = pointContact(nearestOnSpine(first, between, body), 2 * body.radius,
                                         nearestOnSpine(second, between, body));
    if (contact.depth <= 0) {
        return 0;
    }
    const float closing = std::max(dot(second.velocity - first.velocity, contact.normal), 0.F);
    const auto push = [&](Kart& kart, Vec2 away) {
        kart.at += away * (contact.depth / 2);
        kart.velocity += away * (closing * (1 + tuning.contact.bumpBounce) / 2);
        keepInside(kart, tuning);
    };
    push(first, contact.normal);
    push(second, -contact.normal);
    return closing;
}

void throwClear(Kart& kart, Vec2 from, float speed)
{
    kart.velocity = normalized({signOf(kart.at.x - from.x), -1}) * speed;
    kart.ground = {};
}

} // namespace game::league
