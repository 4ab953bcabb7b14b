#include "game/league/ball.h"

namespace game::league {

float fly(Ball& ball, const Tuning& tuning)
{
    const BallTuning& own = tuning.ball;
    const Vec2 swerve = quarterTurned(ball.velocity) * (ball.spin * own.swerve);
    ball.velocity = limited(
        ball.velocity * (1 - own.drag) + swerve + Vec2{0, own.gravity + ball.addedGravity}, own.topSpeed);
    ball.at += ball.velocity;
    ball.spin *= 1 - own.spinDrag;
    ball.rolled += ball.spin;
    ball.addedGravity += own.gravityGain;
    ball.shieldTicks = std::max(ball.shieldTicks - 1, 0);
    return bounceOffArena(ball, tuning);
}

float bounceOffArena(Ball& ball, const Tuning& tuning)
{
    float hardest = 0;
    for (int pass = 0; pass < tuning.ball.contactPasses; ++pass) {
        const Contact contact = arenaContact(ball.at, tuning.ball.radius, tuning.arena, ball.shieldTicks > 0);
        if (contact.depth <= 0) {
            break;
        }
        ball.at += contact.normal * contact.depth;
        const float closing = -dot(ball.velocity, contact.normal);
        if (closing > tuning.ball.restingSpeed) {
            ball.velocity += contact.normal * (closing * tuning.ball.bounce);
        }
        if (closing > 0) {
            ball.velocity += contact.normal * closing;
            applyFriction(ball, contact.normal, {}, tuning.ball);
            hardest = std::max(hardest, closing);
        }
    }
    return hardest;
}

void applyFriction(Ball& ball, Vec2 normal, Vec2 surfaceVelocity, const BallTuning& tuning)
{
    // A solid disc gains twice as much speed at its rim as its centre loses.
    const Vec2 along = quarterTurned(normal);
    const float traded = (dot(ball.velocity - surfaceVelocity, along) - ball.spin) * tuning.grip;
    ball.velocity -= along * traded;
    ball.spin += 2 * traded;
}

std::optional<int> likelyScorer(Ball ball, int ticks, const Tuning& tuning)
{
    for (int tick = 0; tick < ticks && !scorer(ball, tuning); ++tick) {
        fly(ball, tuning);
    }
    return scorer(ball, tuning);
}

} // namespace game::league
