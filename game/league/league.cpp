#include "game/league/league.h"

#include <utility>

namespace game::league {
namespace {

void announce(const Impacts& impacts, const World& world, const Tuning& tuning, Events& events)
{
    const auto raise = [&](EventKind kind, Vec2 at, float speed, int side) {
        if (speed >= tuning.contact.audibleSpeed) {
            events.push_back(
                {kind, at, static_cast<int>(100 * std::min(speed / tuning.ball.topSpeed, 1.F)), side});
        }
    };
    for (int side = 0; side < teamCount; ++side) {
        if (impacts.jumped[side]) {
            events.push_back({.kind = EventKind::Jumped, .at = world.karts[side].at, .player = side});
        }
        raise(EventKind::BallHit, world.ball.at, impacts.hitSpeed[side], side);
    }
    raise(EventKind::BallBounced, world.ball.at, impacts.bounceSpeed, 0);
    raise(EventKind::KartsBumped, lerp(world.karts[0].at, world.karts[1].at, 0.5F), impacts.bumpSpeed, 0);
}

bool asksToSkip(Input now, Input before)
{
    const auto pressed = [&](Button button) { return now.held(button) && !before.held(button); };
    return pressed(Button::Jump) || pressed(Button::Boost);
}

} // namespace

League::League(const Setup& setup)
    : m_tuning(&tunings.at(setup.rules - 1)), m_people(setup.players), m_random(setup.seed)
{
    lineUp();
}

void League::step(const Inputs& inputs, Events& events)
{
    if (m_over) {
        return;
    }
    if (!std::exchange(m_started, true)) {
        events.push_back({EventKind::EngineStarted, m_world.karts[0].at});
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
        celebrate(inputs, events);
        break;
    case Phase::GoalReplay:
        if (m_phaseTicks >= replayedTicks() * m_tuning->match.replaySlowdown ||
            asksToSkip(inputs[0], m_inputsBefore[0]) || asksToSkip(inputs[1], m_inputsBefore[1])) {
            lineUp();
        }
        break;
    }
    m_inputsBefore = inputs;
}

void League::enter(Phase phase)
{
    m_phase = phase;
    m_phaseTicks = 0;
}

void League::lineUp()
{
    m_world = kickOffWorld(m_random, *m_tuning);
    m_rallyTicks = 0;
    enter(Phase::Countdown);
}

void League::countDown(Events& events)
{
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
    const Impacts impacts = advance(m_world, inputs, *m_tuning);
    announce(impacts, m_world, *m_tuning, events);
    m_statistics.follow(m_world.ball, impacts, *m_tuning, events);
    if (const std::optional<int> side = scorer(m_world.ball, *m_tuning)) {
        m_lastScorer = *side;
        m_statistics.countGoal(*side);
        events.push_back({.kind = EventKind::GoalScored, .at = m_world.ball.at, .player = *side});
        blastKarts(m_world, *m_tuning);
        enter(Phase::Goal);
    }
}

void League::celebrate(const Inputs& inputs, Events& events)
{
    announce(advanceKarts(m_world, inputs, *m_tuning), m_world, *m_tuning, events);

    if (m_phaseTicks < m_tuning->match.celebrationTicks) {
        return;
    }
    if (decided()) {
        end();
    } else {

        enter(Phase::GoalReplay);
    }
}

bool League::decided() const
{
    return m_statistics.goals(m_lastScorer) >= m_tuning->match.goalsToWin;
}

int League::countdown() const
{
    return m_phase == Phase::Countdown ? countdownBeats - m_phaseTicks / m_tuning->match.beatTicks : 0;
}

int League::replayedTicks() const
{
    return std::min(m_tuning->match.replayedTicks, m_rallyTicks);
}

Result League::result() const
{
    const int first = m_statistics.goals(0);
    const int second = m_statistics.goals(1);
    if (!m_over) {
        return {Outcome::Undecided, first, second};
    }
    if (m_people == teamCount) {
        return {first == second ? Outcome::FinalScore : Outcome::PlayerWins, first, second};
    }
    return {decided() && first > second ? Outcome::PlayerWins : Outcome::CpuWins, first, second};
}

Numbers League::facts() const
{
    const SideStatus bird = m_statistics.status(0);
    return {{"shots", bird.shots}, {"saves", bird.saves}};
}

Status League::status() const
{
    Status status{m_phase, countdown(), m_playTicks / ticksPerSecond, m_lastScorer};
    const bool driving = !m_over && m_phase != Phase::GoalReplay;
    for (int side = 0; side < teamCount; ++side) {
        const Kart& kart = m_world.karts[side];
        SideStatus& shown = status.sides[side] = m_statistics.status(side);
        shown.boost = kart.boost;
        shown.speed = driving ? std::min(length(kart.velocity) / m_tuning->kart.topSpeed, 1.F) : 0;
        shown.boosting = driving && kart.boosting;
    }
    return status;
}

std::uint32_t League::checksum() const
{
    Checksum sum;
    sum.add(m_random, m_phase, m_phaseTicks, m_playTicks, m_world.pinnedTicks);
    sum.add(m_world.ball.at, m_world.ball.velocity, m_world.ball.spin);
    for (const Kart& kart : m_world.karts) {
        sum.add(kart.at, kart.velocity, kart.nose, kart.facing, kart.boost, kart.airJumpLeft);
    }
    m_statistics.addTo(sum);
    return sum.value();
}

} // namespace game::league
