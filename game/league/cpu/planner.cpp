#include "game/league/cpu/planner.h"

#include "game/league/cpu/ideas.h"
#include "game/league/cpu/judgement.h"

namespace game::league {
namespace {

constexpr float switchMargin = 10;        ///< The worth by which a new plan must beat the current one.
constexpr float takeOverMargin = 250;     ///< And by which it must beat leaving the ball to its partner.
constexpr float alarmingWorth = -300;     ///< Below this, driving straight back may be what does the harm.
constexpr float goalAgainstWorth = -1200; ///< Below this, the ball is going in.
constexpr float freshShare = 0.5F;        ///< Of its ideas. The rest vary the best so far.
constexpr int hopTicks = 12;

} // namespace

Plan bestPlan(const Plan& current, Role role, const Forecast& forecast, const Skill& skill, Random& random)
{
    Ideas ideas(forecast, skill, random);
    const Plan retreat = role == Role::PlayBall ? ideas.guard() : ideas.cover();
    Plan best = retreat;
    float bestWorth = worthOf(best, forecast, skill);
    const auto consider = [&](const Plan& plan, float bonus = 0) {
        if (const float worth = worthOf(plan, forecast, skill) + bonus; worth > bestWorth) {
            best = plan;
            bestWorth = worth;
        }
    };
    if (bestWorth < alarmingWorth) {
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
    if (role == Role::Cover && (overNet || bestWorth > goalAgainstWorth)) {
        return best;
    }
    if (role == Role::Support) {
        bestWorth += takeOverMargin;
    }
    if (current.playsBall()) {
        consider(current, switchMargin);
    }
    if (skill.likes.carryTicks > 0) {
        consider(ideas.dribble());
        consider(ideas.dribble());
    }
    for (int idea = 0; idea < skill.ideas; ++idea) {
        const bool refine = best.playsBall() && idea >= skill.ideas * freshShare;
        consider(refine ? ideas.variationOf(best) : ideas.strike());
    }
    return best;
}

} // namespace game::league
