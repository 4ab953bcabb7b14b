#include "game/league/league.h"

#include "game/core/ticks.h"
#include "game/league/impact_events.h"
#include "game/league/options.h"

#include <utility>

namespace game::league {

League::Format League::formatOf(const Setup& setup)
{
    const int clockTicks = setup.get(minutesOption) * ticksIn(60);
    return {.goalsToWin = isTraining(setup) || clockTicks > 0 ? 0 : setup.get(goalsOption),
            .clockTicks = clockTicks,
            .training = isTraining(setup),
            .betweenPeople = isBetweenPeople(setup),
            .checksumScope = rulesetOf(setup).checksumScope};
}

League::League(const Setup& setup)
    : m_tuning(&tuningOf(setup)), m_format(formatOf(setup)), m_lineUp{.kartCount = kartCountOf(setup)},
      m_random(setup.seed)
{
    constexpr std::uint32_t coinStream = 9;

    std::ranges::transform(setup.seats, m_lineUp.teams.begin(), &Seat::team);
    const int firstTeam = m_lineUp.teams[0];
    m_lineUp.receivingTeam = m_format.training ? firstTeam : Random(setup.seed, coinStream).below(teamCount);
    const int handicap = setup.get(handicapOption);
    m_statistics.giveHeadStart(handicap > 0 ? firstTeam : opponentOf(firstTeam), std::abs(handicap));
    if (const Drill* drill = drillOf(setup)) {
        m_drill.emplace(*drill);
    }
    lineUp();
}

void League::step(const Inputs& inputs, Events& events)
{
    if (m_over) {
        return;
    }
    if (m_ticks++ == 0) {
        events.push_back({EventKind::EngineStarted, m_world.karts[0].at});
    }
    Input fresh;
    for (int seat = 0; seat < m_world.kartCount; ++seat) {
        fresh.buttons |= inputs[seat].buttons & ~std::exchange(m_buttonsBefore[seat], inputs[seat].buttons);
    }
    ++m_phaseTicks;
    switch (m_phase) {
    case Phase::Countdown:
        countDown(events);
        break;
    case Phase::Play:
        play(inputs, events);
        break;
    case Phase::Goal:
    case Phase::Whistle:
        celebrate(inputs, events);
        break;
    case Phase::GoalReplay:
        showReplay(fresh.held(InputButton::Jump) || fresh.held(InputButton::Boost));
        break;
    }
}

void League::enter(Phase phase)
{
    m_phase = phase;
    m_phaseTicks = 0;
}

void League::lineUp()
{
    m_world = m_drill ? m_drill->lineUp(*m_tuning) : kickOffWorld(m_lineUp, m_random, *m_tuning);
    m_lineUp.partnersSwapped = !m_lineUp.partnersSwapped;
    m_statistics.startRally();
    m_rallyTicks = 0;
    enter(Phase::Countdown);
}

int League::countdown() const
{
    // In training, only the first kick-off is counted down in full.
    const int beats = m_format.training && m_playTicks > 0 ? 1 : countdownBeats;
    return m_phase == Phase::Countdown ? beats - m_phaseTicks / m_tuning->match.beatTicks : 0;
}

void League::countDown(Events& events)
{
    if (m_phaseTicks == 1 && m_playTicks > 0 && !m_goldenGoal && hasMatchPoint(m_lastGoal.team)) {
        events.push_back({.kind = EventKind::MatchPoint, .at = m_world.ball.at, .player = m_lastGoal.team});
    }
    if (countdown() == 0) {
        events.push_back({EventKind::KickOff, m_world.ball.at});
        enter(Phase::Play);
    } else if (m_phaseTicks == 1 || m_phaseTicks % m_tuning->match.beatTicks == 0) {
        events.push_back({EventKind::CountdownBeat, m_world.ball.at, countdown()});
    }
}

void League::play(const Inputs& inputs, Events& events)
{
    ++m_playTicks;
    ++m_rallyTicks;
    const Ball ballBefore = m_world.ball;
    const Impacts impacts = advance(m_world, inputs, *m_tuning);
    raiseEvents(impacts, m_world, *m_tuning, events);
    m_statistics.follow(ballBefore, m_world, impacts, *m_tuning, events);
    if (const std::optional<int> team = scorer(m_world.ball, *m_tuning)) {
        score(*team, events);
    }
    if (m_drill) {
        judgeAttempt(*m_drill, impacts, events);
    } else if (m_format.clockTicks > 0 && !m_goldenGoal) {
        watchClock(events);
    }
}

bool League::hasMatchPoint(int team) const
{
    return !m_decided && (m_goldenGoal || m_statistics.goals(team) + 1 == m_format.goalsToWin);
}

void League::score(int team, Events& events)
{
    m_decided = hasMatchPoint(team);
    m_lastGoal = m_statistics.countGoal(team, m_world, *m_tuning);
    events.push_back({EventKind::GoalScored, m_world.ball.at, m_lastGoal.seat, team});
    if (!m_format.training) {
        m_lineUp.receivingTeam = opponentOf(team);
        if (m_lastGoal.ownGoal) {
            events.push_back({.kind = EventKind::OwnGoal, .at = m_world.ball.at, .player = m_lastGoal.seat});
        }
    }
    blastKarts(m_world, *m_tuning);
    enter(Phase::Goal);
}

void League::judgeAttempt(DrillProgress& drill, const Impacts& impacts, Events& events)
{
    const std::optional<bool> passed = drill.follow(m_world, impacts, *m_tuning);
    if (!passed) {
        return;
    }
    events.push_back({*passed ? EventKind::AttemptPassed : EventKind::AttemptFailed, m_world.ball.at});
    if (m_phase == Phase::Play) {
        enter(Phase::Whistle);
    }
    if (drill.finished()) {
        m_decided = true;
        events.push_back({EventKind::DrillFinished, m_world.ball.at, static_cast<int>(drill.grade())});
    }
}

void League::watchClock(Events& events)
{
    const int overtime = m_playTicks - m_format.clockTicks;
    if (overtime < 0) {
        return;
    }
    const bool scored = m_phase == Phase::Goal;
    if (m_statistics.goals(0) == m_statistics.goals(1)) {
        m_goldenGoal = true;
        events.push_back({EventKind::GoldenGoal, m_world.ball.at});
    } else if (scored || nearFloor(m_world.ball, *m_tuning) || overtime >= m_tuning->match.lastBallTicks) {
        m_decided = true;
        events.push_back({EventKind::FullTime, m_world.ball.at});
        enter(scored ? Phase::Goal : Phase::Whistle);
    }
}

void League::celebrate(const Inputs& inputs, Events& events)
{
    const MatchTuning& match = m_tuning->match;
    const bool scored = m_phase == Phase::Goal;
    const Impacts impacts =
        scored ? advanceKarts(m_world, inputs, *m_tuning) : advance(m_world, inputs, *m_tuning);
    raiseEvents(impacts, m_world, *m_tuning, events);
    if (m_phaseTicks < (m_format.training ? match.trainingPauseTicks : match.celebrationTicks)) {
        return;
    }
    if (scored && !m_format.training && (!m_decided || match.replaysWinner)) {
        enter(Phase::GoalReplay);
    } else {
        lineUpOrEnd();
    }
}

int League::replayedTicks() const
{
    return std::min(m_tuning->match.replayedTicks, m_rallyTicks);
}

void League::showReplay(bool skipPressed)
{
    const MatchTuning& match = m_tuning->match;
    if (m_phaseTicks >= replayedTicks() * match.replaySlowdown ||
        (skipPressed && m_phaseTicks > match.unskippableTicks)) {
        lineUpOrEnd();
    }
}

void League::lineUpOrEnd()
{
    if (m_decided) {
        end();
    } else {
        lineUp();
    }
}

} // namespace game::league
