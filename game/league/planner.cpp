#include "game/league/planner.h"

namespace game::league {
namespace {

constexpr float goalWorth = 1000;
constexpr float missWorth = -10 * goalWorth;
constexpr int graceTicks = 6;

} // namespace

Impacts Daydream::follow(const Plan& plan, const Tuning& tuning)
{
    Inputs inputs;
    inputs[side] = keys = keysFor(plan, tick++, world.karts[side], keys);
    return advance(world, inputs, tuning);
}

Planner::Planner(const Daydream& start, const Skill& skill, const Tuning& tuning, Random& random)
    : m_start(start), m_skill(skill), m_tuning(tuning), m_random(random)
{
    m_path.reserve(skill.foresightTicks);
    Ball ball = start.world.ball;
    do {
        fly(ball, tuning);
        m_path.push_back(ball.at);
    } while (std::ssize(m_path) < skill.foresightTicks && !scorer(ball, tuning));
    m_ownTicks = ticksToReach(start.world.karts[start.side]);
    m_rivalTicks = ticksToReach(start.world.karts[rivalOf(start.side)]);
}

Plan Planner::bestPlan(const Plan& current)
{
    Plan best = guardPlan();
    float bestWorth = worthOf(best);
    const auto consider = [&](const Plan& plan, float bonus) {
        if (const float worth = worthOf(plan) + bonus; worth > bestWorth) {
            best = plan;
            bestWorth = worth;
        }
    };
    if (current.playsBall()) {
        consider(current, 10);
    }
    for (int idea = 0; idea < m_skill.ideas; ++idea) {
        const bool refine = best.playsBall() && idea >= m_skill.ideas / 2;
        consider(refine ? variationOf(best) : freshPlan(), 0);
    }
    return best;
}

int Planner::ticksToReach(const Kart& kart) const
{
    const float reach = m_tuning.ball.radius + m_tuning.kart.radius + m_tuning.kart.halfSpine;
    int ticks = 0;
    for (; ticks < std::ssize(m_path) - 1; ++ticks) {
        const Vec2 way = m_path[ticks] - kart.at - kart.velocity * std::min(ticks, 8);
        const float moving = std::max(ticks - 4, 0);
        if (std::abs(way.x) < reach + moving * 5 && -way.y < reach + moving * 4) {
            break;
        }
    }
    return ticks;
}

Plan Planner::guardPlan() const
{
    const float forward = attackDirection(m_start.side);
    const float ball =
        std::min((m_path.front().x - middleX) * forward,
                 (m_path[std::min<int>(m_ownTicks + 15, m_path.size() - 1)].x - middleX) * forward);
    const float deepest = m_tuning.arena.cornerRadius / 2 - m_tuning.arena.halfWidth;
    const float own = (m_start.world.karts[m_start.side].at.x - middleX) * forward;
    return {.spotX = middleX + forward * std::max(ball - 150, deepest),
            .hurry = m_skill.boosts && own > ball};
}

Plan Planner::freshPlan()
{
    const int span = static_cast<int>(m_path.size()) - m_ownTicks;
    int ticks = 0;
    for (int attempt = 0; attempt < 4; ++attempt) {
        ticks = m_ownTicks + std::min(m_random.below(span), m_random.below(span));
        if (m_tuning.arena.floorY - m_path[ticks].y < m_skill.highestBall) {
            break;
        }
    }
    const Kart& kart = m_start.world.karts[m_start.side];
    const float forward = attackDirection(m_start.side);
    const float way = m_random.chance(0.8F) ? forward : -forward;
    const Vec2 meeting = m_path[ticks] + Vec2{-way * m_random.between(5, 40), m_random.between(0, 28)};
    const int runUpTicks = m_random.below(std::min(ticks, 40) + 1);
    const bool boosted = m_skill.boosts && m_random.chance(0.5F);

    Plan plan{.hurry = m_skill.boosts && m_random.chance(0.5F), .meetTick = m_start.tick + ticks};
    plan.chargeTick = plan.meetTick - runUpTicks;
    plan.chargeWay = static_cast<int>(way);
    plan.spotX = meeting.x - way * runUpTicks * std::min(runUpTicks * 0.16F, 3.F) * (boosted ? 1.5F : 1);
    if (boosted) {
        plan.boostTick = plan.chargeTick + m_random.below(runUpTicks / 2 + 1);
    }
    addJumps(plan, kart.grounded() ? m_tuning.arena.floorY - m_tuning.kart.radius - meeting.y
                                   : kart.at.y - meeting.y + ticks * 2);
    return plan;
}

void Planner::addJumps(Plan& plan, float rise)
{
    if (rise < 8) {
        return;
    }
    const int ticks = plan.meetTick - m_start.tick;
    const int lead = std::min(static_cast<int>(rise / m_random.between(2.8F, 5.2F)), ticks);
    plan.jumpTick = plan.meetTick - lead;
    plan.climbTicks = 5;
    if (m_skill.flies && rise > 60 && m_random.chance(rise > 130 ? 0.9F : 0.4F)) {
        plan.climbTicks = lead;
        plan.boostTick = plan.jumpTick + 3 + m_random.below(8);
        plan.chargeTick = std::min(plan.chargeTick, plan.boostTick);
        if (m_random.chance(0.3F)) {
            plan.chargeWay = 0;
        }
    } else if (rise > 60) {
        plan.airJumpTick = plan.jumpTick + lead / 2;
    }
    if (!m_skill.flies) {
        plan.boostTick = rise > 60 ? Plan::never : plan.boostTick;
    }
}

Plan Planner::variationOf(Plan plan)
{
    const auto nudge = [this](int& tick, int most) {
        if (tick != Plan::never && tick >= m_start.tick && m_random.chance(0.6F)) {
            tick = std::max(tick + m_random.below(2 * most + 1) - most, m_start.tick);
        }
    };
    plan.spotX += m_random.between(-14, 14);
    nudge(plan.chargeTick, 4);
    nudge(plan.jumpTick, 3);
    nudge(plan.airJumpTick, 4);
    nudge(plan.boostTick, 5);
    return plan;
}

float Planner::worthOf(const Plan& plan) const
{
    const int side = m_start.side;
    Daydream dream = m_start;
    const int lastTick = plan.playsBall() ? plan.meetTick + graceTicks
                                          : m_start.tick + std::min(m_ownTicks + 20, m_skill.foresightTicks);
    bool touched = false;
    while (!touched && dream.tick < lastTick && !scorer(dream.world.ball, m_tuning)) {
        touched = dream.follow(plan, m_tuning).touched[side];
    }
    if (!touched && plan.playsBall()) {
        return missWorth;
    }
    const int ticks = dream.tick - m_start.tick;
    for (int tick = 0; tick < 8 && !scorer(dream.world.ball, m_tuning); ++tick) {
        dream.follow(plan, m_tuning);
    }
    const float worth = worthOf(dream.world);
    if (!touched) {
        return std::min(worth, 100.F) - 150;
    }
    const float late = std::max(ticks - m_rivalTicks, 0);
    return worth - ticks * 1.5F - std::min(late, 30.F) * 3;
}

float Planner::worthOf(const World& world) const
{
    const int side = m_start.side;
    const float forward = attackDirection(side);
    const Kart& kart = world.karts[side];
    Ball ball = world.ball;
    float progress = 0;
    const int ticks = 60;
    for (int tick = 0; tick < ticks; ++tick) {
        if (const std::optional<int> scoring = scorer(ball, m_tuning)) {
            return *scoring == side ? goalWorth - tick * 10 : tick * 5 - 2 * goalWorth;
        }
        fly(ball, m_tuning);
        progress += (ball.at.x - middleX) * forward;
    }
    const float exposed = std::max((kart.at.x + kart.velocity.x * 10 - ball.at.x) * forward + 40, 0.F);
    return progress / ticks * 0.6F - exposed * 0.6F + kart.boost * 30;
}

} // namespace game::league
