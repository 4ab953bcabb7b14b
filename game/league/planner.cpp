#include "game/league/planner.h"

#include "game/league/judgement.h"

namespace game::league {
namespace {

constexpr float loyalty = 10;         ///< The worth by which a new plan must beat the current one.
constexpr float alarmingWorth = -300; ///< Below this, driving straight back may be what does the harm.
constexpr float freshShare = 0.5F;    ///< Of its ideas. The rest vary the best so far.

constexpr float guardGap = 300; ///< Behind a ball that the rival might reach first,
constexpr float stalkGap = 120; ///< and behind one that is its own.
constexpr float goalGap = 28;   ///< From its own goal line, at the least.

constexpr float forwardShare =
    0.8F; ///< Of its charges. The rest head for its own goal, to get under the ball.
constexpr float farthestBehind = 40; ///< It meets the ball up to this far behind its centre,
constexpr float farthestBelow = 28;  ///< and this far below.
constexpr float longestRunUp = 40;   ///< In ticks.
constexpr float boostShare = 0.5F;
constexpr float slowestRise = 3.2F; ///< The average speed of a jump up to the ball lies between these.
constexpr float fastestRise = 5.8F;
constexpr float singleJumpRise = 66;
constexpr float doubleJumpRise = 140;

/// Makes rough guesses at plans. Most are poor, which playing them out will show.
class Ideas {
public:
    Ideas(const Outlook& outlook, const Skill& skill, Random& random)
        : m_outlook(outlook), m_start(outlook.start), m_tuning(*m_start.tuning), m_skill(skill),
          m_random(random)
    {
    }

    /// Gets between the ball and its own goal.
    Plan guard() const
    {
        const float ball = std::min(m_start.upfield(m_outlook.path.front()),
                                    m_start.upfield(m_outlook.path[m_outlook.ownTicks]));
        const bool contested = m_outlook.rivalTicks <= m_outlook.ownTicks && !m_outlook.ballAtRest;
        const float spot =
            std::max(ball - (contested ? guardGap : stalkGap), goalGap - m_tuning.arena.halfWidth);
        return {.spotX = middleX + attackDirection(m_start.side) * spot,
                .hurry = m_skill.boosts && m_start.upfield(m_start.kart().at) > ball};
    }

    /// The same, with a jump over whatever is in the way.
    Plan withHop(Plan plan, int withinTicks)
    {
        plan.jumpTick = m_start.tick + m_random.below(withinTicks + 1);
        return plan;
    }

    /// Charges at a point of the ball's path.
    Plan strike()
    {
        const int ticks = ticksToMeeting();
        const float way = attackDirection(m_start.side) * (m_random.chance(forwardShare) ? 1 : -1);
        const Vec2 meeting = m_outlook.path[ticks] + Vec2{-way * m_random.between(0, farthestBehind),
                                                          m_random.between(0, farthestBelow)};
        const int runUp = static_cast<int>(m_random.between(0, std::min<float>(ticks, longestRunUp)));
        const bool boosted = m_skill.boosts && m_random.chance(boostShare);

        Plan plan{.spotX = meeting.x - way * distanceCovered(runUp, boosted),
                  .hurry = m_skill.boosts && m_random.chance(boostShare),
                  .chargeTick = m_start.tick + ticks - runUp,
                  .chargeWay = way,
                  .meetTick = m_start.tick + ticks};
        if (boosted) {
            plan.boostTick = plan.chargeTick + m_random.below(runUp / 2 + 1);
        }
        const float rise = m_tuning.arena.floorY - m_tuning.kart.radius - meeting.y;
        if (rise > 0) {
            addJumps(plan, rise);
        } else if (blocked(plan) && m_random.chance(0.5F)) {
            return withHop(plan, ticks / 2);
        }
        return plan;
    }

    Plan variationOf(Plan plan)
    {
        constexpr float largestShift = 14;
        constexpr int largestNudge = 4;

        plan.spotX += m_random.between(-largestShift, largestShift);
        for (int* cue : {&plan.chargeTick, &plan.jumpTick, &plan.airJumpTick, &plan.boostTick}) {
            if (*cue != Plan::never && *cue >= m_start.tick && m_random.chance(0.5F)) {
                *cue = std::max(*cue + m_random.below(2 * largestNudge + 1) - largestNudge, m_start.tick);
            }
        }
        return plan;
    }

private:
    /// Favours early meetings, and balls that are not too high for its skill.
    int ticksToMeeting()
    {
        const int choices = static_cast<int>(m_outlook.path.size()) - m_outlook.ownTicks;
        const int first = m_random.below(choices);
        int ticks = m_outlook.ownTicks + std::min(first, m_random.below(choices));
        while (ticks < std::ssize(m_outlook.path) - 1 &&
               m_tuning.arena.floorY - m_outlook.path[ticks].y > m_skill.highestBall) {
            ++ticks;
        }
        return ticks;
    }

    /// From a standstill.
    float distanceCovered(int ticks, bool boosted) const
    {
        const KartTuning& kart = m_tuning.kart;
        const float acceleration = boosted ? kart.boostAcceleration : kart.driveAcceleration;
        const float speedingUp =
            std::min<float>(ticks, (boosted ? kart.topSpeed : kart.driveSpeed) / acceleration);
        return acceleration * speedingUp * (ticks - speedingUp / 2);
    }

    bool blocked(const Plan& plan) const
    {
        const auto onTheWay = [&](Vec2 body) {
            return (body.x - m_start.kart().at.x) * (plan.spotX - body.x) > 0;
        };
        return onTheWay(m_start.rival().at) || onTheWay(m_start.world.ball.at);
    }

    void addJumps(Plan& plan, float rise)
    {
        constexpr int tapTicks = 5;
        constexpr int noseUpTicks = 10;

        const int riseTicks = std::min(static_cast<int>(rise / m_random.between(slowestRise, fastestRise)),
                                       plan.meetTick - m_start.tick);
        plan.jumpTick = plan.meetTick - riseTicks;
        plan.climbTicks = tapTicks;
        if (rise < singleJumpRise) {
            return;
        }
        if (m_skill.flies && (rise > doubleJumpRise || m_random.chance(boostShare))) {
            plan.climbTicks = riseTicks;
            plan.boostTick = plan.jumpTick + m_random.below(noseUpTicks);
            plan.chargeTick = std::min(plan.chargeTick, plan.boostTick);
            plan.chargeWay = m_random.chance(forwardShare) ? plan.chargeWay : 0;
        } else {
            plan.airJumpTick = plan.jumpTick + riseTicks / 2;
            plan.boostTick = m_skill.flies ? plan.boostTick : Plan::never;
        }
    }

    const Outlook& m_outlook;
    const Daydream& m_start;
    const Tuning& m_tuning;
    const Skill& m_skill;
    Random& m_random;
};

} // namespace

Plan bestPlan(const Plan& current, const Outlook& outlook, const Skill& skill, Random& random)
{
    constexpr int hopTicks = 12;

    Ideas ideas(outlook, skill, random);
    Plan best = ideas.guard();
    float bestWorth = worthOf(best, outlook);
    const auto consider = [&](const Plan& plan, float bonus = 0) {
        if (const float worth = worthOf(plan, outlook) + bonus; worth > bestWorth) {
            best = plan;
            bestWorth = worth;
        }
    };
    if (bestWorth < alarmingWorth) {
        consider(ideas.withHop(ideas.guard(), hopTicks));
        consider({.spotX = outlook.start.kart().at.x});
    }
    if (current.playsBall()) {
        consider(current, loyalty);
    }
    for (int idea = 0; idea < skill.ideas; ++idea) {
        const bool refine = best.playsBall() && idea >= skill.ideas * freshShare;
        consider(refine ? ideas.variationOf(best) : ideas.strike());
    }
    return best;
}

} // namespace game::league
