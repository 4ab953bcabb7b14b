#include "game/league/cpu/ideas.h"

namespace game::league {
namespace {

constexpr float coverGap = 500; ///< Behind a ball that its partner is playing.
constexpr float ramDepth = 320; ///< It aims this far beyond a kart that it rams.

constexpr float farthestBehind = 40; ///< It meets the ball up to this far behind its centre,
constexpr float farthestBelow = 28;  ///< and this far below.
constexpr float longestRunUp = 40;   ///< In ticks.
constexpr float slowestRise = 0.48F; ///< The average speed of a jump up to the ball lies between these shares
constexpr float fastestRise = 0.87F; ///< of the speed at take-off.
constexpr int tapTicks = 5;          ///< For how long it holds a key that it only taps.

} // namespace

Ideas::Ideas(const Forecast& forecast, const Skill& skill, Random& random)
    : m_forecast(forecast), m_start(forecast.start), m_tuning(m_start.tuning()), m_skill(skill),
      m_random(random), m_forward(attackDirection(m_start.team()))
{
}

float Ideas::ballUpfield() const
{
    return std::min(m_start.upfield(m_forecast.path.front()),
                    m_start.upfield(m_forecast.path[m_forecast.ownTicks]));
}

Plan Ideas::retreatTo(float upfield) const
{
    const Arena& arena = m_tuning.arena;
    const float deepest =
        (arena.goalKind == GoalKind::Floor ? arena.floorCorner : m_skill.goalGap) - arena.halfWidth;
    const bool caughtUpfield = m_start.upfield(m_start.kart().at) > ballUpfield();
    return {.spotX = arena.middleX() + m_forward * std::max(upfield, deepest),
            .hurry = m_skill.likes.boostTicks > 0 || (m_skill.boostShare > 0 && caughtUpfield)};
}

Plan Ideas::guard() const
{
    if (m_tuning.arena.goalKind == GoalKind::Floor) {
        const float landing = m_start.upfield(m_forecast.path.back());
        if (landing >= 0 && m_skill.cooperates && m_start.partner()) {
            return cover();
        }
        return retreatTo(landing < 0 ? landing - farthestBehind / 2 : -m_tuning.arena.halfWidth / 2);
    }
    const bool contested = m_forecast.opponentTicks <= m_forecast.ownTicks && !m_forecast.ballAtRest;
    return retreatTo(ballUpfield() - (contested ? m_skill.guardGap : m_skill.stalkGap));
}

Plan Ideas::cover() const
{
    const float halfWidth = m_tuning.arena.halfWidth;
    if (m_tuning.arena.goalKind == GoalKind::Floor) {
        const bool atNet = m_start.upfield(m_start.kart().at) > m_start.upfield(m_start.partner()->at);
        return retreatTo(halfWidth * (atNet ? -0.3F : -0.65F));
    }
    return retreatTo(ballUpfield() - coverGap);
}

Plan Ideas::withHop(Plan plan, int withinTicks)
{
    plan.jumpTick = m_start.tick() + m_random.below(withinTicks + 1);
    return plan;
}

Plan Ideas::strike()
{
    const int ticks = ticksToMeeting();
    const float way = m_random.chance(m_skill.backwardShare) ? -m_forward : m_forward;
    const Vec2 meeting = m_forecast.path[ticks] +
                         Vec2{-way * m_random.between(0, farthestBehind), m_random.between(0, farthestBelow)};
    const int runUp = static_cast<int>(m_random.between(0, std::min<float>(ticks, longestRunUp)));
    const bool boosted = m_random.chance(m_skill.boostShare);

    Plan plan{.spotX = meeting.x - way * distanceCovered(runUp, boosted),
              .hurry = m_random.chance(m_skill.boostShare),
              .chargeTick = m_start.tick() + ticks - runUp,
              .chargeWay = way,
              .meetTick = m_start.tick() + ticks};
    if (boosted) {
        plan.boostTick = plan.chargeTick + m_random.below(runUp / 2 + 1);
    }
    const float rise = m_tuning.arena.floorY - m_tuning.kart.radius - meeting.y;
    if (rise > 0) {
        const bool flips = m_tuning.flip.ticks > 0 && m_random.chance(m_skill.flipShare);
        addJumps(plan, rise, flips);
        if (flips) {
            addFlip(plan, m_forward);
        }
    } else if (blocked(plan) && m_random.chance(0.5F)) {
        return withHop(plan, ticks / 2);
    }
    return plan;
}

Plan Ideas::dribble()
{
    constexpr int shortestCarry = 25;
    constexpr int flickTicks = 12;

    const float roofY = m_tuning.arena.floorY - 2 * m_tuning.kart.radius - m_tuning.ball.radius;
    const std::vector<Vec2>& path = m_forecast.path;
    int ticks = m_forecast.ownTicks;
    while (ticks < std::ssize(path) - 1 && (path[ticks].y < roofY - 2 || path[ticks + 1].y < path[ticks].y)) {
        ++ticks;
    }
    Plan plan{.spotX = path[ticks].x - m_forward * m_random.between(0, m_tuning.kart.halfSpine),
              .chargeTick = m_start.tick() + ticks + m_random.below(shortestCarry),
              .chargeWay = m_forward,
              .dribbles = true};
    plan.meetTick = plan.chargeTick + shortestCarry + m_random.below(shortestCarry);
    if (m_random.chance(0.5F)) {
        plan.jumpTick = plan.meetTick - flickTicks;
        addFlip(plan, m_forward);
    }
    return plan;
}

Plan Ideas::ram() const
{
    const float victimX = m_start.opponents().front().at.x;
    return {.spotX = victimX + signOf(victimX - m_start.kart().at.x) * ramDepth};
}

Plan Ideas::climb() const
{
    return {.spotX = m_tuning.arena.middleX() - m_forward * m_tuning.arena.halfWidth};
}

Plan Ideas::variationOf(Plan plan)
{
    constexpr float largestShift = 14;
    constexpr int largestNudge = 4;

    plan.spotX += m_random.between(-largestShift, largestShift);
    for (int* cue : {&plan.chargeTick, &plan.jumpTick, &plan.airJumpTick, &plan.boostTick}) {
        if (*cue != Plan::never && *cue >= m_start.tick() && m_random.chance(0.5F)) {
            *cue = std::max(*cue + m_random.below(2 * largestNudge + 1) - largestNudge, m_start.tick());
        }
    }
    return plan;
}

/// Favours early meetings, and balls that are not too high for its skill.
int Ideas::ticksToMeeting()
{
    const int choices = static_cast<int>(m_forecast.path.size()) - m_forecast.ownTicks;
    const int first = m_random.below(choices);
    int ticks = m_forecast.ownTicks + std::min(first, m_random.below(choices));
    while (ticks < std::ssize(m_forecast.path) - 1 &&
           m_tuning.arena.floorY - m_forecast.path[ticks].y > m_skill.highestBall) {
        ++ticks;
    }
    return ticks;
}

/// From a standstill.
float Ideas::distanceCovered(int ticks, bool boosted) const
{
    const KartTuning& kart = m_tuning.kart;
    const float acceleration = boosted ? kart.boostAcceleration : kart.driveAcceleration;
    const float speedingUp =
        std::min<float>(ticks, (boosted ? kart.topSpeed : kart.driveSpeed * m_skill.pace) / acceleration);
    return acceleration * speedingUp * (ticks - speedingUp / 2);
}

bool Ideas::blocked(const Plan& plan) const
{
    const auto onTheWay = [&](Vec2 body) {
        return (body.x - m_start.kart().at.x) * (plan.spotX - body.x) > 0;
    };
    return onTheWay(m_start.ball().at) || std::ranges::any_of(m_start.opponents(), onTheWay, &Kart::at);
}

void Ideas::addJumps(Plan& plan, float rise, bool flips)
{
    constexpr int noseUpTicks = 10;
    constexpr float straightUpShare = 0.2F; ///< Of its flights.
    constexpr float easyShare = 0.85F;      ///< Of the height of a jump.

    const KartTuning& kart = m_tuning.kart;
    const float singleJumpRise = easyShare * kart.jumpSpeed * kart.jumpSpeed / (2 * kart.gravity);
    const int riseTicks =
        std::min(static_cast<int>(rise / (kart.jumpSpeed * m_random.between(slowestRise, fastestRise))),
                 plan.meetTick - m_start.tick());
    plan.jumpTick = plan.meetTick - riseTicks;
    plan.climbTicks = tapTicks;
    if (rise < singleJumpRise) {
        return;
    }
    const bool mustFly = flips || rise > 2 * singleJumpRise;
    if (m_skill.flightShare > 0 && (mustFly || m_random.chance(m_skill.flightShare))) {
        plan.climbTicks = riseTicks;
        plan.boostTick = plan.jumpTick + m_random.below(noseUpTicks);
        plan.chargeTick = std::min(plan.chargeTick, plan.boostTick);
        plan.chargeWay = m_random.chance(straightUpShare) ? 0 : plan.chargeWay;
    } else {
        plan.airJumpTick = plan.jumpTick + riseTicks / 2;
        plan.boostTick = m_skill.flightShare > 0 ? plan.boostTick : Plan::never;
    }
}

/// Spends the second jump on a flip just before the meeting, unless the plan needs it for height.
void Ideas::addFlip(Plan& plan, float way)
{
    constexpr int earliestTicks = 8;
    constexpr int releaseTicks = 3; ///< Between two presses of the jump key, at the least.

    if (plan.airJumpTick == Plan::never) {
        plan.airJumpTick =
            std::max(plan.meetTick - 1 - m_random.below(earliestTicks), plan.jumpTick + releaseTicks);
        plan.flipWay = way;
    }
}

} // namespace game::league
