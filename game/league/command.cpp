#include "game/league/command.h"

namespace game::league {
namespace {

/// In the air the nose turns to where the keys point, and never into a dive.
Command followKeys(Input input, const KartTuning& tuning)
{
    const bool up = input.held(InputButton::Jump);
    if (input.moveX == 0) {
        return {.aim = up ? upward : Vec2{}};
    }
    const float tilt = input.move().x;
    const Vec2 fullAim = up ? tuning.climbAim : tuning.cruiseAim;
    return {.drive = tilt, .aim = {fullAim.x * tilt, fullAim.y}};
}

Command followPointer(Vec2 pointer, const Kart& kart, const Tuning& tuning)
{
    const PointerTuning& own = tuning.pointer;
    const Vec2 way = pointer - kart.at;
    const Vec2 wayAhead = way - kart.velocity * own.leadTicks;
    // On a wall, "above the kart" is away from the wall, and "to one side" is along it.
    const Vec2 up = tuning.kart.climbsWalls && kart.onWall() ? kart.ground : upward;
    const float aside = dot(way, quarterTurned(up));
    const float across = kart.grounded() ? aside : wayAhead.x;
    const bool overhead = dot(way, up) > own.jumpHeight && std::abs(aside) < own.jumpReach;
    const bool resting = std::abs(across) < own.restingDistance;
    Command command{.drive = resting ? 0 : std::clamp(across / own.fullDriveDistance, -1.F, 1.F),
                    .aim = wayAhead + upward * own.lift,
                    // The second jump waits for the top of the first.
                    .jump = overhead && (kart.grounded() || kart.velocity.y >= 0)};
    // A fresh press in the air flips toward the pointer.
    if (tuning.flip.ticks > 0 && !kart.pointerHeld && !kart.grounded() &&
        std::abs(way.x) > own.restingDistance) {
        command.jump = true;
        command.flipWay = signOf(way.x);
    }
    return command;
}

} // namespace

Command commandOf(Input input, const Kart& kart, const Tuning& tuning)
{
    Command command = input.held(InputButton::Point) && input.moveX == 0
                          ? followPointer(input.pointer(), kart, tuning)
                          : followKeys(input, tuning.kart);
    command.jump |= input.held(InputButton::Jump) && !kart.jumpHeld;
    if (tuning.flip.ticks > 0 && std::abs(input.move().x) >= tuning.flip.leastTilt) {
        command.flipWay = signOf(input.move().x);
    }
    command.boost = input.held(InputButton::Boost);
    return command;
}

} // namespace game::league
