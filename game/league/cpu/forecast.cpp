#include "game/league/cpu/forecast.h"

#include "game/core/ticks.h"

namespace game::league {
namespace {

constexpr float restingSpeed = 1;
/// Long enough to cross the arena. It takes no foresight to tell where a ball at rest will be.
constexpr int crossingTicks = ticksIn(3);

} // namespace

Forecast::Forecast(const Rehearsal& from, int foresightTicks) : start(from)
{
    const Tuning& tuning = start.tuning();
    start.forgetHabits();
    Ball ball = start.ball();
    for (const Ball& played : start.partnersPlay()) {
        ball = played;
        path.push_back(ball.at);
    }
    partnerTicks = static_cast<int>(path.size());
    ballAtRest = partnerTicks == 0 && length(ball.velocity) < restingSpeed && nearFloor(ball, tuning);
    const int ticks = partnerTicks + (ballAtRest ? crossingTicks : foresightTicks);
    path.reserve(ticks);
    do {
        fly(ball, tuning);
        path.push_back(ball.at);
    } while (std::ssize(path) < ticks && !scorer(ball, tuning));
    ownTicks = ticksToReach(start.kart(), partnerTicks);
    opponentTicks = ticks;
    for (const Kart& opponent : start.opponents()) {
        opponentTicks = std::min(opponentTicks, ticksToReach(opponent));
    }
}

int Forecast::ticksToReach(const Kart& kart, int fromTicks) const
{
    int ticks = fromTicks;
    while (ticks < std::ssize(path) - 1 && !start.mightReach(kart, path[ticks], ticks)) {
        ++ticks;
    }
    return ticks;
}

} // namespace game::league
