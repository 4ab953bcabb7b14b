#include "game/league/kart.h"

namespace game::league {
namespace {

float approached(float value, float target, float step)
{
    return value + std::clamp(target - value, -step, step);
}

void turn(Kart& kart, float tangent)
{
    kart.nose = normalized(kart.nose + quarterTurned(kart.nose) * tangent);
}

void turnToward(Kart& kart, Vec2 aim, float fastest)
{
    const float aside = cross(kart.nose, aim);
    const float ahead = dot(kart.nose, aim);
    if (std::abs(aside) >= ahead * fastest) {
        turn(kart, signOf(aside) * fastest);
    } else if (aside != 0) {
        turn(kart, aside / ahead);
    }
}

void driveOnGround(Kart& kart, float throttle, const KartTuning& tuning)
{
    const Vec2 right = quarterTurned(kart.ground);
    if (throttle * kart.facing < 0) {
        kart.facing = -kart.facing;
        kart.nose -= right * (2 * dot(kart.nose, right));
    }
    // This is also what rights a kart that has landed on its back.
    turnToward(kart, right * kart.facing, tuning.groundTurn);

    const float speed = dot(kart.velocity, right);
    const float wanted = throttle * tuning.driveSpeed;
    float grip = tuning.coasting;
    if (speed * wanted < 0) {
        grip = tuning.braking;
    } else if (kart.boosting || (tuning.climbsWalls && kart.onWall() && throttle == 0)) {
        grip = 0;
    } else if (std::abs(wanted) > std::abs(speed)) {
        grip = tuning.driveAcceleration;
    }
    kart.velocity += right * (approached(speed, wanted, grip) - speed);
}

void steerInAir(Kart& kart, const Command& command, const KartTuning& tuning)
{
    // Beyond the vertical by this much, the kart rolls over to keep its driver on top.
    constexpr float rollOverLean = 0.1F;

    if (kart.tumble != 0) {
        turn(kart, kart.tumble);
    } else if (command.aim != Vec2{} && kart.flipTicks == 0) {
        turnToward(kart, command.aim, tuning.airTurn);
        if (kart.nose.x * kart.facing < -rollOverLean) {
            kart.facing = -kart.facing;
        }
    }
    if (kart.velocity.x * signOf(command.drive) < tuning.driveSpeed) {
        kart.velocity.x += command.drive * tuning.airAcceleration;
    }
}

void flip(Kart& kart, float way, const FlipTuning& tuning)
{
    kart.velocity = {way * std::max(way * kart.velocity.x, tuning.dash.x),
                     tuning.dash.y + std::min(kart.velocity.y, 0.F) * tuning.keptRise};
    kart.nose = {way, 0};
    kart.facing = way;
    kart.tumble = 0;
    kart.flipTicks = 1;
    kart.flipSpent = false;
}

Leap leap(Kart& kart, const Command& command, const Tuning& tuning)
{
    const KartTuning& own = tuning.kart;
    if (!command.jump || (!kart.grounded() && !kart.airJumpLeft)) {
        return Leap::None;
    }
    const bool flips = !kart.grounded() && command.flipWay != 0;
    if (flips) {
        flip(kart, command.flipWay, tuning.flip);
    } else if (own.climbsWalls && kart.onWall()) {
        kart.velocity += kart.ground * own.jumpSpeed;
    } else {
        kart.velocity.y = std::min(kart.velocity.y, kart.grounded() ? -own.jumpSpeed : -own.airJumpSpeed);
    }
    kart.airJumpLeft = kart.grounded();
    kart.ground = {};
    return flips ? Leap::Flip : Leap::Jump;
}

void keepBehindNet(Kart& kart, const Tuning& tuning)
{
    const float forward = attackDirection(kart.team);
    const float reach = std::abs(kart.nose.x) * tuning.kart.halfSpine + tuning.kart.radius;
    const float over = tuning.arena.upfield(kart.at, kart.team) + reach + tuning.arena.bars.front().radius;
    if (over > 0) {
        kart.at.x -= forward * over;
        kart.velocity.x = forward * std::min(kart.velocity.x * forward, 0.F);
    }
}

void burn(Kart& kart, bool wanted, const KartTuning& tuning)
{
    kart.boosting = wanted && kart.boost > (kart.boosting ? 0 : tuning.ignitionBoost);
    if (kart.boosting) {
        kart.velocity += kart.nose * tuning.boostAcceleration;
        kart.boost = std::max(kart.boost - 1.F / tuning.boostTicks, 0.F);
    } else if (kart.grounded() && kart.boost < 1) {
        kart.boost = std::min(kart.boost + 1.F / tuning.refillTicks, 1.F);
    }
}

} // namespace

Kart parkedKart(float x, int team, const Tuning& tuning)
{
    const float forward = attackDirection(team);
    return {.at = {x, tuning.arena.floorY - tuning.kart.radius},
            .nose = {forward, 0},
            .facing = forward,
            .team = team};
}

Leap drive(Kart& kart, const Command& command, const Tuning& tuning)
{
    if (kart.flipTicks > 0 && ++kart.flipTicks > tuning.flip.ticks) {
        kart.flipTicks = 0;
    }
    kart.velocity.y += tuning.kart.gravity;
    if (kart.grounded()) {
        driveOnGround(kart, command.drive, tuning.kart);
    } else {
        steerInAir(kart, command, tuning.kart);
    }
    const Leap made = leap(kart, command, tuning);
    burn(kart, command.boost, tuning.kart);
    kart.velocity = limited(kart.velocity, tuning.kart.topSpeed);
    kart.at += kart.velocity;
    keepInside(kart, tuning);
    return made;
}

void keepInside(Kart& kart, const Tuning& tuning)
{
    const KartTuning& own = tuning.kart;
    if (tuning.arena.goalKind == GoalKind::Floor) {
        keepBehindNet(kart, tuning);
    }
    bool supported = false;
    for (const float end : {own.halfSpine, -own.halfSpine}) {
        const Contact wall = wallContact(kart.at + kart.nose * end, own.radius, tuning.arena);
        const float closing = -dot(kart.velocity, wall.normal);
        if (wall.depth > 0) {
            kart.at += wall.normal * wall.depth;
            kart.velocity += wall.normal * std::max(closing, 0.F);
        }
        supported |=
            wall.depth > -own.wheelReach && closing > -own.wheelReach && -wall.normal.y > own.leastUpward;
    }
    kart.ground = {};
    if (supported) {
        kart.ground = wallContact(kart.at, own.radius, tuning.arena).normal;
        kart.airJumpLeft = true;
        kart.tumble = 0;
        kart.flipTicks = 0;
    }
}

} // namespace game::league
