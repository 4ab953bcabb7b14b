#include "game/classic/autopilot.h"

namespace game::classic {
namespace {

constexpr int foresightTicks = 45;
constexpr float safetyMargin = 6;
constexpr float aimTolerance = 20;

/// The ticks until the bird would be hit on its way to `goalX`, or foresightTicks if it would not be.
int safeTicks(const Classic& game, float goalX)
{
    const Tuning& tuning = game.tuning();
    Box bird{game.bird(), tuning.birdSize * tuning.hitBoxShare + Vec2{safetyMargin, safetyMargin}};
    for (int tick = 1; tick < foresightTicks; ++tick) {
        bird.centre.x += std::clamp(goalX - bird.centre.x, -tuning.birdSpeed, tuning.birdSpeed);
        for (const Vec2 pig : game.pigs()) {
            if (overlap(bird, {pig + Vec2{0, tuning.pigSpeed * tick}, tuning.pigSize * tuning.hitBoxShare})) {
                return tick;
            }
        }
    }
    return foresightTicks;
}

bool inLine(Vec2 from, Vec2 pig)
{
    return pig.y < from.y && std::abs(pig.x - from.x) < aimTolerance;
}

/// Where the lowest pig is that can still be reached and has no shot on its way.
float preyX(const Classic& game)
{
    const Tuning& tuning = game.tuning();
    for (const Vec2 pig : game.pigs()) {
        const float ticksToArrive = std::abs(pig.x - game.bird().x) / tuning.birdSpeed;
        const float heightLeft = game.bird().y - pig.y - ticksToArrive * tuning.pigSpeed;
        if (heightLeft > 2 * tuning.birdSize.y &&
            std::ranges::none_of(game.shots(), [pig](Vec2 shot) { return inLine(shot, pig); })) {
            return pig.x;
        }
    }
    return fieldSize.x / 2;
}

} // namespace

Input autopilot(const Classic& game)
{
    const Vec2 bird = game.bird();
    const float margin = game.tuning().birdSize.x / 2;
    float goalX = bird.x;
    int longest = 0;
    for (const float wish : {preyX(game), bird.x, bird.x - 60, bird.x + 60, bird.x - 140, bird.x + 140}) {
        const float candidate = std::clamp(wish, margin, fieldSize.x - margin);
        if (const int ticks = safeTicks(game, candidate); ticks > longest) {
            longest = ticks;
            goalX = candidate;
        }
    }

    Input input;
    input.moveX = static_cast<std::int8_t>(std::clamp((goalX - bird.x) / game.tuning().birdSpeed, -1.F, 1.F) *
                                           Input::fullTilt);
    input.hold(InputButton::Fire,
               std::ranges::any_of(game.pigs(), [bird](Vec2 pig) { return inLine(bird, pig); }));
    return input;
}

} // namespace game::classic
