#include "game/league/statistics.h"

namespace game::league {

void Statistics::follow(const Ball& ball, const Impacts& impacts, const Tuning& tuning, Events& events)
{
    for (int side = 0; side < teamCount; ++side) {
        if (impacts.touched[side]) {
            m_rally.owner = impacts.touched[rivalOf(side)] ? std::nullopt : std::optional(side);
            m_rally.touching[side] = true;
            m_rally.ticksToJudgement = tuning.match.touchTicks;
        }
    }
    if (m_rally.owner) {
        ++m_counts[*m_rally.owner].possessionTicks;
    }
    if (m_rally.ticksToJudgement > 0 && (--m_rally.ticksToJudgement == 0 || scorer(ball, tuning))) {
        judgeTouch(ball, tuning, events);
    }
}

void Statistics::judgeTouch(const Ball& ball, const Tuning& tuning, Events& events)
{
    const std::optional<int> before = m_rally.likelyScorer;
    const std::optional<int> after = likelyScorer(ball, tuning);
    for (int side = 0; side < teamCount; ++side) {
        if (!m_rally.touching[side] || after == before) {
            continue;
        }
        if (after == side) {
            ++m_counts[side].shots;
        }
        if (before == rivalOf(side)) {
            ++m_counts[side].saves;
            events.push_back({.kind = EventKind::Saved, .at = ball.at, .player = side});
        }
    }
    m_rally.likelyScorer = after;
    m_rally.touching = {};
}

void Statistics::countGoal(int side)
{
    ++m_counts[side].goals;
    // A ball too slow to be taken for a shot has just proved to be one.
    if (m_rally.owner == side && m_rally.likelyScorer != side) {
        ++m_counts[side].shots;
    }
    m_rally = {};
}

SideStatus Statistics::status(int side) const
{
    const std::int64_t first = m_counts[0].possessionTicks;
    const std::int64_t both = first + m_counts[1].possessionTicks;
    const int firstPercent = both == 0 ? 50 : static_cast<int>((100 * first + both / 2) / both);
    const Counts& own = m_counts[side];
    return {own.goals, own.shots, own.saves, side == 0 ? firstPercent : 100 - firstPercent};
}

void Statistics::addTo(Checksum& sum) const
{
    for (const Counts& counts : m_counts) {
        sum.add(counts.goals, counts.shots, counts.saves, counts.possessionTicks);
    }
}

} // namespace game::league
