#include "game/league/command.h"

namespace game::league {
namespace {

/// In the air the nose turns to where the keys point, and never into a dive.
Command followKeys(Input input, const KartTuning& tuning)
{
    const bool up = input.held(Button::Jump);
    if (input.moveX == 0) {
        return {.aim = up ? upward : Vec2{}};
    }
    const float tilt = input.move().x;
    const Vec2 fullAim = up ? tuning.climbAim : tuning.cruiseAim;
    return {.drive = tilt, .aim = {fullAim.x * tilt, fullAim.y}};
}

Command followPointer(Vec2 pointer, const Kart& kart, const PointerTuning& tuning)
{
    const Vec2 way = pointer - kart.at;
    const Vec2 wayAhead = way - kart.velocity * tuning.leadTicks;
    const float across = kart.grounded() ? way.x : wayAhead.x;
    const bool overhead = -way.y > tuning.jumpHeight && std::abs(way.x) < tuning.jumpReach;
    const bool resting = std::abs(across) < tuning.restingDistance;
    return {.drive = resting ? 0 : std::clamp(across / tuning.fullDriveDistance, -1.F, 1.F),
            .aim = wayAhead + upward * tuning.lift,
            // The second jump waits for the top of the first.
            .jump = overhead && (kart.grounded() || kart.velocity.y >= 0)};
}

} // namespace

Command commandOf(Input input, const Kart& kart, const Tuning& tuning)
{
    Command command = input.held(Button::Point) && input.moveX == 0
                          ? followPointer(input.pointer(), kart, tuning.pointer)
                          : followKeys(input, tuning.kart);
    command.jump |= input.held(Button::Jump) && !kart.jumpHeld;
    command.boost = input.held(Button::Boost);
    return command;
}

} // namespace game::league
