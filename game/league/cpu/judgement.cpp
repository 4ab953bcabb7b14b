#include "game/league/cpu/judgement.h"

namespace game::league {
namespace {

constexpr int guardTicks = 20;   ///< For how long a guard is followed once the ball is in reach.
constexpr int flightTicks = 90;  ///< For how long the ball is followed after that,
constexpr int volleyTicks = 200; ///< or if it must not land.

constexpr float goalWorth = 1000;
constexpr float concededWorth = -2 * goalWorth;
constexpr float missWorth = -10 * goalWorth;

// These weights come from self-play.
constexpr float slowGoalCost = 5;    ///< For each tick that a ball needs to go in.
constexpr float savableShare = 0.5F; ///< Of the worth of a shot that an opponent might reach.
constexpr float groundWorth = 0.6F;  ///< For each unit that the ball lies upfield, on average.
constexpr float passWorth = 60;      ///< Of a ball that its partner might be first to, upfield.
constexpr float boostWorth = 30;     ///< Of a full meter.
constexpr float waitCost = 1.5F;     ///< For each tick before the touch,
constexpr float lateCost = 6;        ///< and more for each by which an opponent might be first,
constexpr float mostLateTicks = 30;  ///< up to this many.
constexpr float backwardCost = 40;   ///< For each unit of speed that it gives the ball toward its own goal.
constexpr float bestIdleWorth = 100; ///< A ball that it leaves alone is never worth more.
constexpr float frontIdleCost = 250; ///< Of leaving it alone in spite of a partner who covers.
constexpr float coverDistance = 120; ///< It wants to be this far behind the ball when an opponent gets there,
constexpr float retreatPace = 3;     ///< and reckons on getting back at this speed.
constexpr float overrunCost = 0.6F;  ///< For each unit by which it ends up beyond the ball.
constexpr float driftTicks = 12;     ///< For how long its kart carries on before it can turn back.

/// Over a net, every ball ends as a goal. What counts is how long each side has to prevent it.
float worthOfVolley(const Rehearsal& rehearsal)
{
    constexpr float pace = 5;
    constexpr float ampleTicks = 45;
    constexpr Vec2 blockReach{70, 230}; ///< Of an opponent who only jumps: sideways, and above the floor.
    constexpr float blockCost = 400;

    Ball ball = rehearsal.ball();
    int ticks = 0;
    bool blockable = false;
    for (; ticks < volleyTicks && !scorer(ball, rehearsal.tuning()); ++ticks) {
        fly(ball, rehearsal.tuning());
        blockable |= std::ranges::any_of(rehearsal.opponents(), [&](const Kart& kart) {
            return std::abs(ball.at.x - kart.at.x) < blockReach.x &&
                   rehearsal.tuning().arena.floorY - ball.at.y < blockReach.y;
        });
    }
    const auto spareTicks = [&](const Kart& kart) { return ticks - std::abs(ball.at.x - kart.at.x) / pace; };
    if (rehearsal.upfield(ball.at) <= 0) {
        return concededWorth * std::max(1 - spareTicks(rehearsal.kart()) / ampleTicks, 0.F);
    }
    float spare = volleyTicks;
    for (const Kart& opponent : rehearsal.opponents()) {
        spare = std::min(spare, spareTicks(opponent));
    }
    return goalWorth - spare * slowGoalCost - (blockable ? blockCost : 0);
}

/// No goal can be scored from under a basket, so a ball there is better brought out.
float groundGained(float upfield, float y, const Arena& arena)
{
    constexpr float shootingRoom = 90;
    constexpr float lossRate = 4;

    if (arena.goalKind != GoalKind::Hoop || y < arena.basket.rimY) {
        return upfield;
    }
    return upfield - lossRate * std::max(upfield + shootingRoom - arena.bars.front().from.x, 0.F);
}

/// Follows the ball from where a rehearsal left it.
float worthOfFlight(const Rehearsal& rehearsal, const Skill& skill)
{
    const Tuning& tuning = rehearsal.tuning();
    if (tuning.arena.goalKind == GoalKind::Floor) {
        return worthOfVolley(rehearsal);
    }
    const Kart& kart = rehearsal.kart();
    const Kart* partner = skill.cooperates ? rehearsal.partner() : nullptr;
    const float kartUpfield = rehearsal.upfield(kart.at + kart.velocity * driftTicks);
    Ball ball = rehearsal.ball();
    float worth = kart.boost * boostWorth;
    std::optional<float> risk;
    for (int tick = 0; tick < flightTicks; ++tick) {
        if (const std::optional<int> team = scorer(ball, tuning)) {
            const float delay = tick * slowGoalCost;
            return team == kart.team ? (goalWorth - delay) * (risk ? savableShare : 1) - risk.value_or(0)
                                     : concededWorth + delay;
        }
        fly(ball, tuning);
        const float upfield = rehearsal.upfield(ball.at);
        worth += groundGained(upfield, ball.at.y, tuning.arena) * groundWorth / flightTicks;
        if (risk) {
            continue;
        }
        if (rehearsal.opponentMightReach(ball.at, tick)) {
            const float cover = upfield - kartUpfield + tick * retreatPace;
            risk = std::clamp(coverDistance - cover, 0.F, 2 * coverDistance) * skill.caution;
        } else if (partner && upfield > std::max(rehearsal.upfield(partner->at), 0.F) &&
                   rehearsal.mightReach(*partner, ball.at, tick)) {
            worth += passWorth;
            partner = nullptr;
        }
    }
    const float overrun = std::max(kartUpfield - rehearsal.upfield(ball.at), 0.F);
    return worth - overrun * overrunCost * skill.caution - risk.value_or(0);
}

/// Of two partners who have no plan for the ball, the one in front must challenge for it.
float idleCostIn(const Forecast& forecast, const Skill& skill)
{
    const Rehearsal& now = forecast.start;
    const Kart* partner = skill.cooperates ? now.partner() : nullptr;
    const bool inFront =
        partner && forecast.partnerTicks == 0 && now.upfield(now.kart().at) > now.upfield(partner->at);
    return skill.idleCost + (inFront ? frontIdleCost : 0);
}

/// Follows a plan until its kart has played the ball. A plan that only takes up a spot also ends when the
/// partner has. Returns the tick of the first touch, if there is one.
std::optional<int> followToBall(Rehearsal& rehearsal, const Plan& plan, int lastTick)
{
    const auto followUntil = [&](int tick, bool stopAtTouch) {
        while (rehearsal.tick() < tick && !scorer(rehearsal.ball(), rehearsal.tuning())) {
            const Rehearsal::Touches touches = rehearsal.follow(plan);
            if (stopAtTouch && (touches.own || (touches.partner && !plan.playsBall()))) {
                return true;
            }
        }
        return false;
    };
    if (!followUntil(lastTick, true)) {
        return std::nullopt;
    }
    const int touchTick = rehearsal.tick();
    followUntil(std::max(touchTick + Plan::followThroughTicks, plan.dribbles ? lastTick : 0), false);
    return touchTick;
}

} // namespace

float worthOf(const Plan& plan, const Forecast& forecast, const Skill& skill)
{
    Rehearsal rehearsal = forecast.start;
    const int lastTick = plan.playsBall() ? plan.meetTick + Plan::graceTicks
                                          : rehearsal.tick() + forecast.ownTicks + guardTicks;
    const std::optional<int> touchTick = followToBall(rehearsal, plan, lastTick);
    const float styleWorth = rehearsal.habits().worth(skill.likes);
    if (touchTick) {
        const int ticks = *touchTick - forecast.start.tick();
        const float late = std::clamp<float>(ticks - forecast.opponentTicks, 0, mostLateTicks);
        const float backward =
            std::max(-rehearsal.ball().velocity.x * attackDirection(rehearsal.team()), 0.F);
        return worthOfFlight(rehearsal, skill) + styleWorth - ticks * waitCost - late * lateCost -
               backward * backwardCost;
    }
    if (plan.playsBall()) {
        return missWorth;
    }
    // Somebody has to play a ball at rest, so only an own goal is worse than leaving it.
    return forecast.ballAtRest ? -goalWorth
                               : std::min(worthOfFlight(rehearsal, skill), bestIdleWorth) + styleWorth -
                                     idleCostIn(forecast, skill);
}

} // namespace game::league
