#pragma once

#include "game/league/tuning.h"

#include <optional>

namespace game::league {

struct Ball {
    Vec2 at;
    Vec2 velocity;
    float spin = 0;   ///< The speed of its rim, clockwise.
    float rolled = 0; ///< How far its rim has turned. Only the picture needs this.
    float addedGravity = 0;
    int shieldTicks = 0; ///< For how much longer the goals are shut to it, after a kick-off.
};

/// Moves the ball through one tick. Returns the speed at which it met the arena, or 0.
float fly(Ball& ball, const Tuning& tuning);

/// Puts the ball back inside the arena and bounces it. Returns the speed at which it met the arena, or 0.
float bounceOffArena(Ball& ball, const Tuning& tuning);

/// Trades speed for spin where the ball strikes a surface that has this normal and velocity.
void applyFriction(Ball& ball, Vec2 normal, Vec2 surfaceVelocity, const BallTuning& tuning);

inline bool nearFloor(const Ball& ball, const Tuning& tuning)
{
    return ball.at.y > tuning.arena.floorY - 2 * tuning.ball.radius;
}

/// The team that has scored, if the ball is in a goal.
inline std::optional<int> scorer(const Ball& ball, const Tuning& tuning)
{
    return ball.shieldTicks > 0 ? std::nullopt : scorerAt(ball.at, tuning.ball.radius, tuning.arena);
}

/// The team that will score within `ticks`, if no kart touches the ball.
std::optional<int> likelyScorer(Ball ball, int ticks, const Tuning& tuning);

} // namespace game::league
