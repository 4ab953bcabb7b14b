#include "game/campaign/score.h"

namespace game::campaign {

void Score::step()
{
    if (m_chainTicksLeft == 0 || --m_chainTicksLeft > 0) {
        return;
    }
    // A lull costs one step of the multiplier at a time, so a rest between waves does not undo a stage.
    m_chain = std::max(0, multiplier() - 2) * m_tuning->linksPerMultiple;
    sustainChain();
}

int Score::countKill(int basePoints)
{
    ++m_kills;
    ++m_tally.kills;
    return link(basePoints);
}

int Score::countNearMiss()
{
    ++m_nearMisses;
    ++m_tally.nearMisses;
    return link(m_tuning->nearMissPoints);
}

int Score::award(int basePoints)
{
    const int won = basePoints * multiplier();
    m_points += won;
    return won;
}

void Score::sustainChain()
{
    m_chainTicksLeft = m_chain > 0 ? m_tuning->chainTicks : 0;
}

void Score::countHit()
{
    m_harmed = true;
    m_chain = 0;
    m_chainTicksLeft = 0;
}

void Score::openStage()
{
    m_harmed = false;
    m_chain = 0;
    m_chainTicksLeft = 0;
    m_tally = {};
}

void Score::closeStage(int stage)
{
    m_tally.clearBonus = (stage + 1) * m_tuning->clearBonusPerStage;
    m_tally.unharmedBonus = m_harmed ? 0 : m_tuning->unharmedBonus;
    m_points += m_tally.clearBonus + m_tally.unharmedBonus;
}

int Score::multiplier() const
{
    return std::min(1 + m_chain / m_tuning->linksPerMultiple, m_tuning->topMultiplier);
}

void Score::report(Status& status) const
{
    status.kills = m_kills;
    status.nearMisses = m_nearMisses;
    status.multiplier = multiplier();
    status.chainLeft = static_cast<float>(m_chainTicksLeft) / m_tuning->chainTicks;
    status.tally = m_tally;
}

int Score::link(int basePoints)
{
    const int won = award(basePoints);
    m_tally.bestChain = std::max(m_tally.bestChain, ++m_chain);
    sustainChain();
    return won;
}

} // namespace game::campaign
