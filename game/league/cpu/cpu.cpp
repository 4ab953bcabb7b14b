#include "game/league/cpu/cpu.h"

#include "game/core/ticks.h"
#include "game/league/options.h"

namespace game::league {
namespace {

constexpr float wrongSideCost = 0.3F;       ///< In ticks, for each unit that a kart is beyond the ball.
constexpr float personsLead = 10;           ///< In ticks. A ball that either could play is the person's.
constexpr int patienceTicks = ticksIn(1.5); ///< With a partner who stands still.

/// A person's character is only a look, so a demo plays that seat with no style.
Rival rivalIn(const Setup& setup, int seat)
{
    return seat < setup.players ? Rival::None : static_cast<Rival>(setup.seats[seat].character);
}

/// Roughly how many ticks a kart needs before it can play the ball forward.
float ticksToPlay(const Kart& kart, const Forecast& forecast)
{
    const Rehearsal& now = forecast.start;
    if (now.tuning().arena.goalKind == GoalKind::Floor) {
        return std::abs(forecast.path.back().x - kart.at.x) / now.tuning().kart.driveSpeed;
    }
    const int ticks = forecast.ticksToReach(kart);
    return ticks + std::max(now.upfield(kart.at) - now.upfield(forecast.path[ticks]), 0.F) * wrongSideCost;
}

} // namespace

Cpu::Cpu(const Setup& setup, int seat) : Cpu(setup, seat, skillOf(setup.difficulty, rivalIn(setup, seat))) {}

Cpu::Cpu(const Setup& setup, int seat, const Skill& skill)
    : m_skill(skill), m_seat(seat), m_random(setup.seed, 1 + seat)
{
    for (int other = 0; other < kartCountOf(setup); ++other) {
        if (other != seat && setup.seats[other].team == setup.seats[seat].team) {
            m_partnerSeat = other;
            m_partnerIsPerson = other < setup.players && seat >= setup.players;
        }
    }
}

Input Cpu::decide(const League& league)
{
    if (league.phase() != Phase::Play) {
        m_plan = m_nextPlan = std::nullopt;
        m_reactionTick = m_tick;
        m_partnerStillTicks = 0;
        return m_keys = {};
    }
    const World& world = league.world();
    const bool partnerStill = m_partnerSeat && lengthSquared(world.karts[*m_partnerSeat].velocity) < 1;
    m_partnerStillTicks = partnerStill ? m_partnerStillTicks + 1 : 0;
    if (m_tick == m_reactionTick) {
        look(league);
    }
    return m_keys = keysFor(m_plan.value_or(Plan{}), m_tick++, world.karts[m_seat], m_keys, m_skill.pace);
}

void Cpu::look(const League& league)
{
    const Plan plan = m_nextPlan.value_or(Plan{.spotX = league.world().karts[m_seat].at.x});
    m_plan = plan;
    m_reactionTick = m_tick + m_skill.reactionTicks * 3 / 4 + m_random.below(m_skill.reactionTicks / 2 + 1);

    Rehearsal rehearsal(league.world(), m_seat, league.tuning(), m_tick, m_keys, m_skill.pace);
    const float error = m_skill.misjudgement * length(rehearsal.ball().velocity);
    rehearsal.misjudgeBall({m_random.between(-error, error), m_random.between(-error, error)});
    while (rehearsal.tick() < m_reactionTick) {
        rehearsal.follow(plan);
    }
    const Forecast forecast(rehearsal, m_skill.foresightTicks);
    m_nextPlan = bestPlan(plan, roleIn(forecast), forecast, m_skill, m_random);
}

Role Cpu::roleIn(const Forecast& forecast) const
{
    const Kart* partner = forecast.start.partner();
    if (!partner || !m_skill.cooperates || m_partnerStillTicks > patienceTicks) {
        return Role::PlayBall;
    }
    const float partnerTicks = ticksToPlay(*partner, forecast) - (m_partnerIsPerson ? personsLead : 0);
    return partnerTicks < ticksToPlay(forecast.start.kart(), forecast) ? Role::Cover : Role::PlayBall;
}

} // namespace game::league
