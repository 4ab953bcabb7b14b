#include "game/league/judgement.h"

namespace game::league {
namespace {

constexpr int graceTicks = 6;         ///< By which a plan may be late for the ball.
constexpr int followThroughTicks = 8; ///< In which the kart may touch the ball again.
constexpr int guardTicks = 20;        ///< For how long a guard is followed once the ball is in reach.
constexpr int flightTicks = 90;       ///< For how long the ball is followed after that.

constexpr float goalWorth = 1000;
constexpr float concededWorth = -2 * goalWorth;
constexpr float missWorth = -10 * goalWorth;

// These weights come from self-play.
constexpr float slowGoalCost = 5;    ///< For each tick that a ball needs to go in.
constexpr float savableShare = 0.5F; ///< Of the worth of a shot that the rival might reach.
constexpr float groundWorth = 0.6F;  ///< For each unit that the ball lies upfield, on average.
constexpr float boostWorth = 30;     ///< Of a full meter.
constexpr float waitCost = 1.5F;     ///< For each tick before the touch,
constexpr float lateCost = 6;        ///< and more for each by which the rival might be first,
constexpr float mostLateTicks = 30;  ///< up to this many.
constexpr float idleCost = 150;      ///< Of leaving the ball alone.
constexpr float bestIdleWorth = 100; ///< A ball that it leaves alone is never worth more.
constexpr float coverDistance = 120; ///< It wants to be this far behind the ball when the rival gets there,
constexpr float retreatPace = 3;     ///< reckons on getting back at this speed,
constexpr float exposureCost = 1;    ///< and pays this for each unit that it falls short.
constexpr float overrunCost = 0.6F;  ///< For each unit by which it ends up beyond the ball.
constexpr float driftTicks = 12;     ///< For how long its kart carries on before it can turn back.

float worthOfFlight(const Daydream& dream)
{
    const Tuning& tuning = *dream.tuning;
    const float kartUpfield = dream.upfield(dream.kart().at + dream.kart().velocity * driftTicks);
    Ball ball = dream.world.ball;
    float ground = 0;
    std::optional<float> risk;
    for (int tick = 0; tick < flightTicks; ++tick) {
        if (const std::optional<int> side = scorer(ball, tuning)) {
            const float delay = tick * slowGoalCost;
            return side == dream.side ? (goalWorth - delay) * (risk ? savableShare : 1) - risk.value_or(0)
                                      : concededWorth + delay;
        }
        fly(ball, tuning);
        ground += dream.upfield(ball.at) / flightTicks;
        if (!risk && mightReach(dream.rival(), ball.at, tick)) {
            const float cover = dream.upfield(ball.at) - kartUpfield + tick * retreatPace;
            risk = std::clamp(coverDistance - cover, 0.F, 2 * coverDistance) * exposureCost;
        }
    }
    const float overrun = std::max(kartUpfield - dream.upfield(ball.at), 0.F);
    return ground * groundWorth + dream.kart().boost * boostWorth - overrun * overrunCost - risk.value_or(0);
}

/// Follows a plan until its kart touches the ball, and says whether it did.
bool followToBall(Daydream& dream, const Plan& plan, int lastTick)
{
    while (dream.tick < lastTick && !scorer(dream.world.ball, *dream.tuning)) {
        if (dream.follow(plan)) {
            for (int tick = 0; tick < followThroughTicks; ++tick) {
                dream.follow(plan);
            }
            return true;
        }
    }
    return false;
}

} // namespace

float worthOf(const Plan& plan, const Outlook& outlook)
{
    Daydream dream = outlook.start;
    const int lastTick =
        plan.playsBall() ? plan.meetTick + graceTicks : dream.tick + outlook.ownTicks + guardTicks;
    if (followToBall(dream, plan, lastTick)) {
        const int ticks = dream.tick - outlook.start.tick - followThroughTicks;
        const float late = std::clamp<float>(ticks - outlook.rivalTicks, 0, mostLateTicks);
        return worthOfFlight(dream) - ticks * waitCost - late * lateCost;
    }
    if (plan.playsBall()) {
        return missWorth;
    }
    // Somebody has to play a ball at rest, so only an own goal is worse than leaving it.
    return outlook.ballAtRest ? -goalWorth : std::min(worthOfFlight(dream), bestIdleWorth) - idleCost;
}

} // namespace game::league
