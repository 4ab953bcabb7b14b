// The members of League that only read it: its result, facts, status and checksum.

#include "game/core/ticks.h"
#include "game/league/league.h"

namespace game::league {

Result League::result() const
{
    const int team = m_lineUp.teams[0];
    if (m_format.training) {
        return {m_over ? Outcome::FinalScore : Outcome::Undecided,
                m_drill ? m_drill->passes() : m_statistics.goals(team)};
    }
    const int own = m_statistics.goals(team);
    const int other = m_statistics.goals(opponentOf(team));
    if (!m_over) {
        return {Outcome::Undecided, own, other};
    }
    if (m_format.betweenPeople) {
        return {own == other ? Outcome::FinalScore : Outcome::PlayerWins, own, other};
    }
    return {m_decided && own > other ? Outcome::PlayerWins : Outcome::CpuWins, own, other};
}

Numbers League::facts() const
{
    if (m_drill) {
        return {{"medal", static_cast<int>(m_drill->grade())}};
    }
    const TeamStatus own = m_statistics.status(m_lineUp.teams[0]);
    return {{"shots", own.shots}, {"saves", own.saves}, {"own-goals", own.ownGoals}};
}

Status League::status() const
{
    Status status{.phase = m_phase,
                  .countdown = countdown(),
                  .seconds = m_ticks / ticksPerSecond,
                  .goldenGoal = m_goldenGoal,
                  .lastGoal = m_lastGoal,
                  .kartCount = m_world.kartCount};
    if (m_format.clockTicks > 0) {
        status.secondsLeft =
            (std::max(m_format.clockTicks - m_playTicks, 0) + ticksPerSecond - 1) / ticksPerSecond;
    }
    for (int team = 0; team < teamCount; ++team) {
        status.teams[team] = m_statistics.status(team);
        status.teams[team].matchPoint = hasMatchPoint(team);
    }
    const bool driving = !m_over && m_phase != Phase::GoalReplay;
    for (int seat = 0; seat < m_world.kartCount; ++seat) {
        const Kart& kart = m_world.karts[seat];
        status.karts[seat] = {
            .team = kart.team,
            .goals = m_statistics.goalsOfSeat(seat),
            .boost = kart.boost,
            .speed = driving ? std::min(length(kart.velocity) / m_tuning->kart.topSpeed, 1.F) : 0,
            .boosting = driving && kart.boosting};
    }
    if (m_drill) {
        status.drill = m_drill->status();
    }
    return status;
}

std::uint32_t League::checksum() const
{
    Checksum sum;
    sum.add(m_random, m_phase, m_phaseTicks, m_playTicks, m_world.pinnedTicks);
    sum.add(m_world.ball.at, m_world.ball.velocity, m_world.ball.spin);
    for (const Kart& kart : m_world.kartsInPlay()) {
        sum.add(kart.at, kart.velocity, kart.nose, kart.facing, kart.boost, kart.airJumpLeft);
    }
    m_statistics.addCountsTo(sum);
    if (m_format.checksumScope == ChecksumScope::MotionAndCounts) {
        return sum.value();
    }

    m_world.addTo(sum);
    m_statistics.addRestTo(sum);
    if (m_drill) {
        m_drill->addTo(sum);
    }
    sum.add(m_tuning->arena.id, m_format.goalsToWin, m_format.clockTicks, m_format.training,
            m_format.betweenPeople);
    sum.add(m_lineUp.receivingTeam, m_lineUp.partnersSwapped, m_ticks, m_rallyTicks);
    sum.add(m_lastGoal.team, m_lastGoal.seat, m_lastGoal.ownGoal, m_goldenGoal, m_decided, m_over);
    for (const std::uint8_t buttons : m_buttonsBefore) {
        sum.add(buttons);
    }
    return sum.value();
}

} // namespace game::league
