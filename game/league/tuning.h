#pragma once

#include "game/league/arena.h"

namespace game::league {

// The values are in rules/. A feature whose numbers are zero is off.
// Lengths are in field units, speeds in units a tick, and accelerations in units a tick per tick.
// A bounce is the share of the closing speed that comes back. A turn is the tangent of a tick's angle.

struct BallTuning {
    float radius = 0;
    float gravity = 0;
    float gravityGain = 0; ///< In each tick since the kick-off, so that no rally lasts for ever.
    float drag = 0;        ///< The share of its speed that it loses in a tick.
    float topSpeed = 0;
    float bounce = 0;
    float restingSpeed = 0; ///< A slower impact does not bounce.
    float grip = 0;         ///< The share of its slip on a surface that an impact turns into spin.
    float spinDrag = 0;     ///< The share of its spin that it loses in a tick.
    float swerve = 0;       ///< Sideways acceleration for each unit of spin and of speed.
    int contactPasses = 0;  ///< How often in a tick it is pushed out of a surface. A corner has several.
};

struct KartTuning {
    // The body is a capsule: all that lies within `radius` of a spine along the nose.
    float radius = 0;
    float halfSpine = 0;
    float gravity = 0;
    float topSpeed = 0;

    float driveSpeed = 0;
    float driveAcceleration = 0;
    float braking = 0;        ///< When it drives against its motion.
    float coasting = 0;       ///< When it is not driven.
    float groundTurn = 0;     ///< Settles it on its wheels.
    float leastUpward = 0;    ///< The upward part of the normal of the steepest surface that wheels grip.
    float wheelReach = 0;     ///< The gap across which they still do.
    bool climbsWalls = false; ///< It jumps away from a wall, and rolls down one when it is not driven.

    float jumpSpeed = 0;
    float airJumpSpeed = 0;
    float airAcceleration = 0;
    float airTurn = 0;
    Vec2 cruiseAim; ///< Where the nose points for right alone. A boost at this slope holds its height.
    Vec2 climbAim;  ///< And for right with jump held.

    float boostAcceleration = 0;
    int boostTicks = 0;      ///< From a full meter to an empty one.
    int refillTicks = 0;     ///< And back.
    float ignitionBoost = 0; ///< The share of the meter that lighting the rocket needs.
};

/// A second jump with a direction.
struct FlipTuning {
    int ticks = 0;
    int powerTicks = 0;  ///< A flip that meets the ball this soon is a power hit.
    float leastTilt = 0; ///< Of the stick. With less, the second jump goes straight up.
    Vec2 dash;           ///< The kart's velocity as it flips to the right.
    float keptRise = 0;  ///< The share of its upward speed that it keeps besides.
    Vec2 aim;            ///< Added to the normal of the contact, to give the ball's direction.
    float hitSpeed = 0;  ///< Of the ball.
    float powerSpeed = 0;
};

/// A ball that settles on the roof of a kart on its wheels rides along.
struct CarryTuning {
    float catchSpeed = 0;  ///< A faster ball bounces.
    float leastUpward = 0; ///< The upward part of the normal of the contact.
    float grip = 0;        ///< The share of its slip that the ball loses in a tick.
    float centring = 0;    ///< Acceleration for each unit that it lies off the middle of the roof.
};

struct ContactTuning {
    float hitBounce = 0;
    float fastestHit = 0; ///< Of the ball, after any touch but a flip's.
    float groundLoft = 0; ///< Upward speed for each unit of sideways speed that a hit gives,
    float airLoft = 0;    ///< from a kart on its wheels and from one in the air.
    /// A hit toward one's own goal is a scoop: this share of its sideways speed goes upward instead.
    float scoopShare = 0;
    Vec2 push;           ///< The velocity that any firm hit adds, for a team that attacks to the right.
    float hitRecoil = 0; ///< The ball's mass over a kart's.
    float bumpBounce = 0;
    float audibleSpeed = 0; ///< A slower impact raises no event, and adds no push.
};

/// A ball that stays near one spot, held by a kart or out of reach, pops free.
struct PinTuning {
    float radius = 0; ///< Around the spot.
    int ticks = 0;
    float kartReach = 0; ///< From the ball to the middle of a kart that may be holding it.
    float spotCreep = 0; ///< The share of the way by which the spot follows the ball in a tick.
    int retryTicks = 0;  ///< After a pop that did not free it.
    float popSpeed = 0;
    float popReach = 0;   ///< Karts this near are thrown clear.
    float popTargetY = 0; ///< The ball flies toward this height above the middle.
};

struct PointerTuning {
    float restingDistance = 0;   ///< Sideways, within which the kart is not driven.
    float fullDriveDistance = 0; ///< Sideways, from which it is driven flat out.
    float jumpHeight = 0;        ///< How far above the kart the pointer asks for a jump,
    float jumpReach = 0;         ///< when it is no farther than this to one side.
    float leadTicks = 0;         ///< In the air it aims from where it will be by then,
    float lift = 0;              ///< and this far above the pointer, against gravity.
};

/// Each kick-off draws from these ranges.
struct KickOffTuning {
    float nearestStart = 0; ///< Of each team's front kart, from the middle.
    float farthestStart = 0;
    float partnerGap = 0; ///< Behind it.
    float lowestDrop = 0; ///< Of the ball, above the floor.
    float highestDrop = 0;
    float slowestToss = 0;
    float fastestToss = 0;
    float fastestDrift = 0;
    float serveSpeed = 0; ///< Toward the team that conceded last.
    int shieldTicks = 0;  ///< For how long the goals stay shut, so that a kick-off is no lottery.
};

struct MatchTuning {
    int beatTicks = 0; ///< Of each number of the countdown.
    int celebrationTicks = 0;
    int trainingPauseTicks = 0; ///< In place of the celebration.
    int replayedTicks = 0;      ///< Of play before a goal.
    int replaySlowdown = 0;
    int unskippableTicks = 0; ///< At the start of a replay, when keys are still being pressed for the play.
    bool replaysWinner = false;
    int lastBallTicks = 0; ///< When the clock runs out, a ball in the air stays in play for up to this long.

    float blastSpeed = 0;
    float blastTumble = 0; ///< A turn.
};

struct StatisticsTuning {
    int touchTicks = 0;  ///< Contacts this close together are one touch.
    int shotTicks = 0;   ///< A ball that would go in within this time is a shot.
    int threatTicks = 0; ///< To deflect a ball that would go in within this time is no own goal.
    /// Every save stops a counted shot, and every goal but an own goal ends one.
    bool balanced = false;
};

/// All that decides play in one arena, under one version of the rules.
struct Tuning {
    Arena arena;
    BallTuning ball;
    KartTuning kart;
    FlipTuning flip;
    CarryTuning carry;
    ContactTuning contact;
    PinTuning pin;
    PointerTuning pointer;
    KickOffTuning kickOff;
    MatchTuning match;
    StatisticsTuning statistics;
};

} // namespace game::league
