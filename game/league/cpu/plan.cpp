#include "game/league/cpu/plan.h"

namespace game::league {
namespace {

/// Like a person, the CPU corrects its driving only so often.
constexpr int ticksPerCorrection = 4;
constexpr float closeEnough = 14;
constexpr float worthBoosting = 70;
constexpr float stoppingTicks = 7;

Input driveToSpot(const Plan& plan, const Kart& kart)
{
    const float way = plan.spotX - kart.at.x - kart.velocity.x * stoppingTicks;
    Input keys;
    if (std::abs(way) > closeEnough) {
        keys.moveX = static_cast<std::int8_t>(signOf(way) * Input::fullTilt);
    }
    keys.hold(InputButton::Boost, plan.hurry && way * kart.facing > worthBoosting);
    return keys;
}

} // namespace

Input keysFor(const Plan& plan, int tick, const Kart& kart, Input before, float pace)
{
    Input keys;
    if (tick >= plan.chargeTick) {
        keys.moveX = static_cast<std::int8_t>(plan.chargeWay * Input::fullTilt);
        keys.hold(InputButton::Boost, tick >= plan.boostTick && tick < plan.meetTick);
    } else if (tick % ticksPerCorrection == 0) {
        keys = driveToSpot(plan, kart);
    } else {
        keys.moveX = before.moveX;
        keys.hold(InputButton::Boost, before.held(InputButton::Boost));
    }
    const bool firstJump =
        tick >= plan.jumpTick && tick <= plan.jumpTick + plan.climbTicks && tick < plan.airJumpTick - 1;
    const bool secondJump = tick == plan.airJumpTick || (tick > plan.airJumpTick && tick < plan.meetTick);
    keys.hold(InputButton::Jump, firstJump || secondJump);
    // A direction that is held by chance would turn a jump in the air into a flip.
    if (keys.held(InputButton::Jump) && !kart.jumpHeld && !kart.grounded()) {
        keys.moveX = static_cast<std::int8_t>((secondJump ? plan.flipWay : 0) * Input::fullTilt);
    }
    keys.moveX = static_cast<std::int8_t>(
        std::clamp<float>(keys.moveX, -pace * Input::fullTilt, pace * Input::fullTilt));
    return keys;
}

} // namespace game::league
