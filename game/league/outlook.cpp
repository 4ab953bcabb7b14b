#include "game/league/outlook.h"

namespace game::league {
namespace {

constexpr float restingSpeed = 1;
/// Long enough to cross the arena. It takes no foresight to tell where a ball at rest will be.
constexpr int crossingTicks = ticksIn(2.5);

int ticksToReach(const Kart& kart, const std::vector<Vec2>& path)
{
    int ticks = 0;
    while (ticks < std::ssize(path) - 1 && !mightReach(kart, path[ticks], ticks)) {
        ++ticks;
    }
    return ticks;
}

} // namespace

bool Daydream::follow(const Plan& plan)
{
    Inputs inputs;
    inputs[side] = keys = keysFor(plan, tick++, kart(), keys);
    return advance(world, inputs, *tuning).touched[side];
}

Outlook::Outlook(const Daydream& from, int foresightTicks) : start(from)
{
    const Tuning& tuning = *start.tuning;
    Ball ball = start.world.ball;
    ballAtRest = length(ball.velocity) < restingSpeed && nearFloor(ball, tuning);
    const int ticks = ballAtRest ? crossingTicks : foresightTicks;
    path.reserve(ticks);
    do {
        fly(ball, tuning);
        path.push_back(ball.at);
    } while (std::ssize(path) < ticks && !scorer(ball, tuning));
    ownTicks = ticksToReach(start.kart(), path);
    rivalTicks = ticksToReach(start.rival(), path);
}

bool mightReach(const Kart& kart, Vec2 ball, int ticks)
{
    constexpr float bodyReach = 46;
    constexpr int driftingTicks = 8;
    constexpr int startingTicks = 4;
    constexpr Vec2 pace{5, 4};

    const Vec2 way = ball - kart.at - kart.velocity * std::min(ticks, driftingTicks);
    const Vec2 travel = pace * std::max(ticks - startingTicks, 0);
    return std::abs(way.x) < bodyReach + travel.x && -way.y < bodyReach + travel.y;
}

} // namespace game::league
