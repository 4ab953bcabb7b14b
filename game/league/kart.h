#pragma once

#include "game/league/tuning.h"

namespace game::league {

struct Kart {
    Vec2 at;
    Vec2 velocity;
    Vec2 nose{1, 0};      ///< A unit vector.
    Vec2 ground = upward; ///< The normal of what it stands on. Zero in the air.
    float facing = 1;     ///< 1 if its nose points right when it stands on its wheels, or else -1.
    float tumble = 0;     ///< The turn that a blast gave it. Landing ends it.
    float boost = 1;      ///< What is left in the meter, from 0 to 1.
    int team = 0;
    /// Since it began a flip, from 1, or 0 outside one. Only the picture turns in a flip, not the body.
    int flipTicks = 0;
    bool flipSpent = false; ///< This flip has struck the ball.
    bool boosting = false;
    bool airJumpLeft = true;
    bool jumpHeld = false;
    bool pointerHeld = false;

    bool grounded() const { return ground != Vec2{}; }
    /// On a surface that is steeper than 45 degrees.
    bool onWall() const { return grounded() && -ground.y < std::abs(ground.x); }
    /// The unit vector from its wheels to its driver.
    Vec2 roof() const { return quarterTurned(nose) * -facing; }
};

/// What a driver asks of a kart, whether by keys, stick or pointer.
struct Command {
    float drive = 0; ///< From -1 (left) to 1.
    Vec2 aim;        ///< Where the nose should point in the air. Zero leaves it as it is.
    bool jump = false;
    float flipWay = 0; ///< 1 or -1 makes a jump in the air a flip to the right or left.
    bool boost = false;
};

enum class Leap : std::uint8_t { None, Jump, Flip };

/// At rest on the floor, facing the goal that its team attacks.
Kart parkedKart(float x, int team, const Tuning& tuning);

/// Moves the kart through one tick.
Leap drive(Kart& kart, const Command& command, const Tuning& tuning);

/// Puts the kart back inside the walls, and notes what it stands on.
void keepInside(Kart& kart, const Tuning& tuning);

/// The point of the kart's spine that is nearest to `point`.
inline Vec2 nearestOnSpine(const Kart& kart, Vec2 point, const KartTuning& tuning)
{
    const float along = dot(point - kart.at, kart.nose);
    return kart.at + kart.nose * std::clamp(along, -tuning.halfSpine, tuning.halfSpine);
}

} // namespace game::league
