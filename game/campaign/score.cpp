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
    return link(basePoints, m_tuning->linksPerKill);
}

int Score::countNearMiss()
{
    ++m_nearMisses;
    ++m_tally.nearMisses;
    return link(m_tuning->nearMissPoints, m_tuning->linksPerNearMiss);
}

int Score::countGem(int basePoints, int links)
{
    ++m_tally.gems;
    return link(basePoints, links);
}

int Score::countCapture(int basePoints)
{
    ++m_tally.captures;
    return award(basePoints);
}

int Score::award(int basePoints)
{
    const int won = basePoints * multiplier();
    m_points += won;
    return won;
}

bool Score::claimLife()
{
    const std::optional<std::int64_t> due = nextLifeScore();
    const bool earned = due && m_points >= *due;
    m_livesEarned += earned ? 1 : 0;
    return earned;
}

void Score::sustainChain()
{
    m_chainTicksLeft = m_chain > 0 ? m_tuning->chainTicks : 0;
}

void Score::countHit()
{
    m_harmed = true;
    m_chain = static_cast<int>(m_chain * m_tuning->chainShareAfterHit);
    sustainChain();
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

void Score::cashIn(int lives, int bombs)
{
    m_tally.livesBonus = lives * m_tuning->bonusPerLifeLeft;
    m_tally.bombsBonus = bombs * m_tuning->bonusPerBombLeft;
    m_points += m_tally.livesBonus + m_tally.bombsBonus;
    // A life earned from here on would go unpaid.
    m_livesEarned = static_cast<int>(m_tuning->extraLifeScores.size());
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
    status.nextLifeScore = nextLifeScore();
    status.tally = m_tally;
}

void Score::addTo(Checksum& sum) const
{
    sum.add(m_points, m_chain, m_chainTicksLeft, m_kills, m_nearMisses, m_livesEarned, m_harmed);
    sum.add(m_tally.kills, m_tally.nearMisses, m_tally.bestChain, m_tally.gems, m_tally.captures);
}

std::optional<std::int64_t> Score::nextLifeScore() const
{
    const std::vector<std::int64_t>& scores = m_tuning->extraLifeScores;
    return m_livesEarned < std::ssize(scores) ? std::optional(scores[m_livesEarned]) : std::nullopt;
}

int Score::link(int basePoints, int links)
{
    const int won = award(basePoints);
    m_chain += links;
    m_tally.bestChain = std::max(m_tally.bestChain, m_chain);
    sustainChain();
    return won;
}

} // namespace game::campaign
