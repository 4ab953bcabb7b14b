#pragma once

#include "game/league/ball.h"
#include "game/league/kart.h"

namespace game::league {

/// How the ball meets a kart.
inline Contact kartContact(const Ball& ball, const Kart& kart, const Tuning& tuning)
{
    return pointContact(ball.at, tuning.ball.radius + tuning.kart.radius,
                        nearestOnSpine(kart, ball.at, tuning.kart));
}

inline bool touching(const Ball& ball, const Kart& kart, const Tuning& tuning)
{
    const float reach = tuning.ball.radius + tuning.kart.radius;
    return lengthSquared(ball.at - nearestOnSpine(kart, ball.at, tuning.kart)) < reach * reach;
}

/// From the softest to the hardest.
enum class Touch : std::uint8_t { None, Carry, Plain, Flip, Power };

/// What a kart does to the ball that it touches.
struct Hit {
    Ball ball;       ///< As it leaves, if nothing else touches it.
    float speed = 0; ///< At which they closed.
    Touch touch = Touch::Plain;
};

/// Strikes the ball, and slows the kart by the recoil.
Hit strike(const Ball& ball, Kart& kart, const Tuning& tuning);

/// Moves the kart out of a ball that cannot give way.
void yieldToBall(Kart& kart, const Ball& ball, const Tuning& tuning);

/// Parts two karts if they overlap. Returns the speed at which they closed, or 0.
float bump(Kart& first, Kart& second, const Tuning& tuning);

/// Throws a kart up and away from a point.
void throwClear(Kart& kart, Vec2 from, float speed);

} // namespace game::league
