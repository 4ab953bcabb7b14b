#pragma once

#include "game/core/geometry.h"
#include "game/core/ticks.h"
#include "game/run/setup.h"

#include <array>

namespace game::league {

// Lengths are in field units, speeds in units a tick, and accelerations in units a tick per tick.
// A bounce is the share of the closing speed that comes back. A turn is the tangent of a tick's angle.

/// The arena is the same on both sides of the middle of the field.
struct ArenaTuning {
    float halfWidth = 276; ///< From the middle to a side wall, which is also the goal line.
    float ceilingY = 64;
    float floorY = 430;
    float cornerRadius = 56;
    float crossbarY = 266;
    float sillY = 348;
    float goalDepth = 44;
    float sillRise = 6; ///< Toward the back of the goal, so that no ball rests on the line.
};

struct BallTuning {
    float radius = 18;
    float gravity = 0.105F;
    float drag = 0.008F; ///< The share of its speed that it loses in a tick.
    float topSpeed = 8;
    float bounce = 0.74F;
    float restingSpeed = 0.5F; ///< A slower impact does not bounce.
    float grip = 0.12F;        ///< The share of its slip on a surface that an impact turns into spin.
    float spinDrag = 0.006F;   ///< The share of its spin that it loses in a tick.
    float swerve = 0.0009F;    ///< Sideways acceleration for each unit of spin and of speed.
};

struct KartTuning {
    // The body is a capsule: all that lies within `radius` of a spine along the nose.
    float radius = 16;
    float halfSpine = 12;
    float gravity = 0.29F;
    float topSpeed = 7;

    float driveSpeed = 4.2F;
    float driveAcceleration = 0.36F;
    float braking = 0.6F;     ///< When it drives against its motion.
    float coasting = 0.22F;   ///< When it is not driven.
    float groundTurn = 0.25F; ///< Settles it on its wheels.
    float leastUpward = 0.5F; ///< The upward part of the normal of the steepest slope that wheels grip.
    float wheelReach = 2;     ///< The gap across which they still do.

    float jumpSpeed = 6.7F;
    float airJumpSpeed = 6.2F;
    float airAcceleration = 0.16F;
    float airTurn = 0.16F;
    Vec2 cruiseAim{0.9F, -0.43F}; ///< For right alone. A boost at this slope holds its height.
    Vec2 climbAim{0.55F, -0.83F}; ///< For right with jump held.

    float boostAcceleration = 0.66F;
    int boostTicks = ticksIn(1.4);  ///< From a full meter to an empty one.
    int refillTicks = ticksIn(1.8); ///< And back.
    float ignitionBoost = 0.2F;     ///< The share of the meter that lighting the rocket needs.
};

struct ContactTuning {
    float hitBounce = 0.4F;
    float groundLoft = 0.72F; ///< Upward speed for each unit of sideways speed that a hit gives,
    float airLoft = 0.25F;    ///< from a kart on its wheels and from one in the air.
    float hitRecoil = 0.22F;  ///< The ball's mass over a kart's.
    float bumpBounce = 0.6F;
    float audibleSpeed = 1; ///< A slower impact raises no event.

    float pinRadius = 40;      ///< A ball that is held within this distance of one spot is pinned,
    int pinTicks = ticksIn(2); ///< and pops free after this long.
    float pinReach = 56;       ///< From the ball to the middle of a kart that may be holding it.
    float pinCreep = 0.01F;    ///< The share of the way by which the spot follows the ball in a tick.
    int popRetryTicks = ticksIn(0.3);
    float popSpeed = 6.5F;
    float popReach = 90; ///< Karts this near are thrown clear.
};

struct PointerTuning {
    float restingDistance = 6;    ///< Sideways, within which the kart is not driven.
    float fullDriveDistance = 30; ///< Sideways, from which it is driven flat out.
    float jumpHeight = 44;        ///< How far above the kart the pointer asks for a jump,
    float jumpReach = 110;        ///< when it is no farther than this to one side.
    float leadTicks = 10;         ///< In the air it aims from where it will be by then,
    float lift = 50;              ///< and this far above the pointer, against gravity.
};

struct MatchTuning {
    int goalsToWin = 5;
    int beatTicks = ticksIn(0.8); ///< Of each number of the countdown.
    int celebrationTicks = ticksIn(1.6);
    int replayedTicks = ticksIn(1.6); ///< Of play before a goal.
    int replaySlowdown = 2;

    // Each kick-off draws from these ranges.
    float nearestStart = 150; ///< Of both karts, from the middle.
    float farthestStart = 215;
    float lowestDrop = 24; ///< Of the ball, above the floor.
    float highestDrop = 70;
    float fastestToss = 1.5F;
    float fastestDrift = 0.4F;

    float blastSpeed = 7;
    float blastTumble = 0.3F; ///< A turn.

    int touchTicks = ticksIn(0.1); ///< Contacts this close together are one touch.
    int shotTicks = ticksIn(2);    ///< A ball that would go in within this time is a shot.
};

struct Tuning {
    ArenaTuning arena;
    BallTuning ball;
    KartTuning kart;
    ContactTuning contact;
    PointerTuning pointer;
    MatchTuning match;
};

/// One row for each version of the rules.
inline constexpr std::array tunings{Tuning{}};

} // namespace game::league
