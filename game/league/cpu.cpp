#include "game/league/cpu.h"

#include "game/league/planner.h"

namespace game::league {

Cpu::Cpu(Difficulty difficulty, int side, std::uint32_t seed)
    : m_skill(skillOf(difficulty)), m_side(side), m_random(seed, 1 + side)
{
}

Input Cpu::decide(const League& league)
{
    if (league.phase() != Phase::Play) {
        m_plan = m_nextPlan = std::nullopt;
        m_reactionTick = m_tick;
        return m_keys = {};
    }
    if (m_tick == m_reactionTick) {
        look(league);
    }
    return m_keys = keysFor(*m_plan, m_tick++, league.world().karts[m_side], m_keys);
}

void Cpu::look(const League& league)
{
    m_plan = m_nextPlan.value_or(Plan{.spotX = league.world().karts[m_side].at.x});
    m_reactionTick = m_tick + m_skill.reactionTicks * 3 / 4 + m_random.below(m_skill.reactionTicks / 2 + 1);

    Daydream dream{&league.tuning(), league.world(), m_side, m_tick, m_keys};
    const float error = m_skill.misjudgement * length(dream.world.ball.velocity);
    dream.world.ball.velocity += {m_random.between(-error, error), m_random.between(-error, error)};
    while (dream.tick < m_reactionTick) {
        dream.follow(*m_plan);
    }
    m_nextPlan = bestPlan(*m_plan, Outlook(dream, m_skill.foresightTicks), m_skill, m_random);
}

} // namespace game::league
