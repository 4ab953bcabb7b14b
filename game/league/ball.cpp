#include "game/league/ball.h"

namespace game::league {

float fly(Ball& ball, const Tuning& tuning)
{
    const BallTuning& own = tuning.ball;
    const Vec2 swerve = quarterTurned(ball.velocity) * (ball.spin * own.swerve);
    ball.velocity = limited(ball.velocity * (1 - own.drag) + swerve + Vec2{0, own.gravity}, own.topSpeed);
    ball.at += ball.velocity;
    ball.spin *= 1 - own.spinDrag;
    ball.rolled += ball.spin;
    return bounceOffArena(ball, tuning);
}

float bounceOffArena(Ball& ball, const Tuning& tuning)
{
    // Where the net meets the sill or the crossbar, the ball can touch two surfaces at once.
    constexpr int mostSurfaces = 2;

    float hardest = 0;
    for (int surface = 0; surface < mostSurfaces; ++surface) {
        const Contact contact = arenaContact(ball.at, tuning.ball.radius, tuning.arena);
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
            rub(ball, contact.normal, {}, tuning.ball);
            hardest = std::max(hardest, closing);
        }
    }
    return hardest;
}

void rub(Ball& ball, Vec2 normal, Vec2 surfaceVelocity, const BallTuning& tuning)
{
    // A solid disc gains twice as much speed at its rim as its centre loses.
    const Vec2 along = quarterTurned(normal);
    const float traded = (dot(ball.velocity - surfaceVelocity, along) - ball.spin) * tuning.grip;
    ball.velocity -= along * traded;
    ball.spin += 2 * traded;
}

std::optional<int> likelyScorer(Ball ball, const Tuning& tuning)
{
    for (int tick = 0; tick < tuning.match.shotTicks && !scorer(ball, tuning); ++tick) {
        fly(ball, tuning);
    }
    return scorer(ball, tuning);
}

} // namespace game::league
