#include "game/league/statistics.h"

namespace game::league {

void Statistics::follow(const Ball& ballBefore, const World& world, const Impacts& impacts,
                        const Tuning& tuning, Events& events)
{
    std::array<bool, teamCount> touched{};
    for (int seat = 0; seat < world.kartCount; ++seat) {
        if (impacts.karts[seat].touch == Touch::None) {
            continue;
        }
        const int team = world.karts[seat].team;
        Part& part = m_rally.parts[team];
        if (!part.touching) {
            part.threatenedBefore =
                likelyScorer(ballBefore, tuning.statistics.threatTicks, tuning) == opponentOf(team);
        }
        part.lastSeat = seat;
        part.touching = touched[team] = true;
        m_rally.owner = touched[opponentOf(team)] ? std::nullopt : std::optional(team);
        m_rally.ticksToJudgement = tuning.statistics.touchTicks;
    }
    if (m_rally.owner) {
        ++m_counts[*m_rally.owner].possessionTicks;
    }
    if (m_rally.ticksToJudgement > 0 && (--m_rally.ticksToJudgement == 0 || scorer(world.ball, tuning))) {
        judgeTouch(world.ball, tuning, events);
    }
}

void Statistics::judgeTouch(const Ball& ball, const Tuning& tuning, Events& events)
{
    const std::optional<int> after = likelyScorer(ball, tuning.statistics.shotTicks, tuning);
    const auto wasShooting = [&](int team) {
        return tuning.statistics.balanced ? m_rally.parts[team].shotUnderWay : m_rally.likelyScorer == team;
    };
    for (int team = 0; team < teamCount; ++team) {
        const Part& part = m_rally.parts[team];
        if (part.touching && after == team && !wasShooting(team)) {
            ++m_counts[team].shots;
        }
        if (part.touching && after != opponentOf(team) && wasShooting(opponentOf(team))) {
            ++m_counts[team].saves;
            events.push_back({.kind = EventKind::Saved, .at = ball.at, .player = part.lastSeat.value_or(0)});
        }
    }
    for (int team = 0; team < teamCount; ++team) {
        Part& part = m_rally.parts[team];
        part.shotUnderWay = after == team && (part.touching || part.shotUnderWay);
        part.touching = false;
    }
    m_rally.likelyScorer = after;
}

Goal Statistics::countGoal(int team, const World& world, const Tuning& tuning)
{
    const Part& attack = m_rally.parts[team];
    const Part& defence = m_rally.parts[opponentOf(team)];
    const auto karts = world.kartsInPlay();
    // A serve that nobody returns goes to the team's first seat. In training that team may have none.
    const auto firstSeat = static_cast<int>(std::ranges::find(karts, team, &Kart::team) - karts.begin());
    const bool ownGoal =
        firstSeat == world.kartCount || (m_rally.owner == opponentOf(team) && !defence.threatenedBefore);
    const Goal goal{team, ownGoal ? defence.lastSeat.value_or(0) : attack.lastSeat.value_or(firstSeat),
                    ownGoal};

    ++m_counts[team].goals;
    ++(ownGoal ? m_counts[opponentOf(team)].ownGoals : m_goalsBySeat[goal.seat]);
    // A ball too slow to be taken for a shot has just proved to be one.
    const bool uncountedShot = tuning.statistics.balanced
                                   ? !ownGoal && !attack.shotUnderWay
                                   : m_rally.owner == team && m_rally.likelyScorer != team;
    m_counts[team].shots += uncountedShot ? 1 : 0;
    return goal;
}

TeamStatus Statistics::status(int team) const
{
    const std::int64_t first = m_counts[0].possessionTicks;
    const std::int64_t both = first + m_counts[1].possessionTicks;
    const int firstPercent = both == 0 ? 50 : static_cast<int>((100 * first + both / 2) / both);
    const Counts& own = m_counts[team];
    return {own.goals,    own.shots,    own.saves, team == 0 ? firstPercent : 100 - firstPercent,
            own.ownGoals, own.headStart};
}

void Statistics::addCountsTo(Checksum& sum) const
{
    for (const Counts& counts : m_counts) {
        sum.add(counts.goals, counts.shots, counts.saves, counts.possessionTicks);
    }
}

void Statistics::addRestTo(Checksum& sum) const
{
    sum.add(m_rally.owner.value_or(-1), m_rally.likelyScorer.value_or(-1), m_rally.ticksToJudgement);
    for (int team = 0; team < teamCount; ++team) {
        const Part& part = m_rally.parts[team];
        sum.add(m_counts[team].ownGoals, m_counts[team].headStart);
        sum.add(part.lastSeat.value_or(-1), part.touching, part.threatenedBefore, part.shotUnderWay);
    }
    for (const int goals : m_goalsBySeat) {
        sum.add(goals);
    }
}

} // namespace game::league
