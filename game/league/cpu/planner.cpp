#include "game/league/cpu/planner.h"

#include "game/league/cpu/ideas.h"
#include "game/league/cpu/judgement.h"

namespace game::league {
namespace {

constexpr float switchMargin = 10;        ///< The worth by which a new plan must beat the current one.
constexpr float secondTouchMargin = 250;  ///< And by which one for its partner's pass must beat staying back.
constexpr float alarmingWorth = -300;     ///< Below this, driving straight back may be what does the harm.
constexpr float goalAgainstWorth = -1200; ///< Below this, the ball is going in.
constexpr float freshShare = 0.5F;        ///< Of its ideas. The rest vary the best so far.
constexpr int hopTicks = 12;

} // namespace

JudgedPlan bestPlan(const Plan& current, Role role, const Forecast& forecast, const Skill& skill,
                    Random& random)
{
    Ideas ideas(forecast, skill, random);
    const Plan retreat = role == Role::PlayBall ? ideas.guard() : ideas.cover();
    JudgedPlan best{retreat, worthOf(retreat, forecast, skill)};
    const auto consider = [&](const Plan& plan, float bonus = 0) {
        if (const float worth = worthOf(plan, forecast, skill) + bonus; worth > best.worth) {
            best = {plan, worth};
        }
    };
    if (best.worth < alarmingWorth) {
        consider(ideas.withHop(retreat, hopTicks));
        consider({.spotX = forecast.start.kart().at.x});
    }
    if (skill.likes.rams > 0 && !forecast.start.opponents().empty()) {
        consider(ideas.ram());
    }
    if (skill.likes.wallTicks > 0) {
        consider(ideas.climb());
    }
    const bool overNet = forecast.start.tuning().arena.goalKind == GoalKind::Floor;
    if (role == Role::Cover && (overNet || best.worth > goalAgainstWorth)) {
        return best;
    }
    if (role == Role::Support) {
        best.worth += secondTouchMargin;
    }
    if (current.playsBall()) {
        consider(current, switchMargin);
    }
    if (skill.likes.carryTicks > 0) {
        consider(ideas.dribble());
        consider(ideas.dribble());
    }
    for (int idea = 0; idea < skill.ideas; ++idea) {
        const bool refine = best.plan.playsBall() && idea >= skill.ideas * freshShare;
        consider(refine ? ideas.variationOf(best.plan) : ideas.strike());
    }
    return best;
}

} // namespace game::league
