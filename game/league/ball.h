#pragma once

#include "game/league/arena.h"

#include <optional>

namespace game::league {

struct Ball {
    Vec2 at;
    Vec2 velocity;
    float spin = 0;   ///< The speed of its rim, clockwise.
    float rolled = 0; ///< How far its rim has turned. Only the picture needs this.
};

/// Moves the ball through one tick. Returns the speed at which it met the arena, or 0.
float fly(Ball& ball, const Tuning& tuning);

/// Puts the ball back inside the arena and bounces it. Returns the speed at which it met the arena, or 0.
float bounceOffArena(Ball& ball, const Tuning& tuning);

/// Trades speed for spin where the ball strikes a surface that has this normal and velocity.
void rub(Ball& ball, Vec2 normal, Vec2 surfaceVelocity, const BallTuning& tuning);

inline bool nearFloor(const Ball& ball, const Tuning& tuning)
{
    return ball.at.y > tuning.arena.floorY - 2 * tuning.ball.radius;
}

/// The side that has scored, if the whole ball is over a goal line.
inline std::optional<int> scorer(const Ball& ball, const Tuning& tuning)
{
    if (std::abs(ball.at.x - middleX) <= tuning.arena.halfWidth + tuning.ball.radius) {
        return std::nullopt;
    }
    return ball.at.x > middleX ? 0 : 1;
}

/// The side that will score soon, if no kart touches the ball.
std::optional<int> likelyScorer(Ball ball, const Tuning& tuning);

} // namespace game::league
