#include "game/campaign/shooter.h"

namespace game::campaign {

Shooter::Shooter(World world, const Director& director, std::span<const LessonTime> lessons)
    : m_world(std::move(world)), m_director(director), m_tutor(lessons)
{
}

void Shooter::step(const Inputs& inputs, Events& events)
{
    if (result().over()) {
        return;
    }
    if (m_world.tick == 0) {
        events.push_back({EventKind::EngineStarted, m_world.birds.front().at});
    }
    m_director->step(m_world);
    m_world.step(inputs);
    m_tutor.watch(m_world, events);
    m_logbook.watch(m_world, *m_director);
    events.insert(events.end(), m_world.events.begin(), m_world.events.end());
    m_world.events.clear();
}

Result Shooter::result() const
{
    const Outcome course = m_director->outcome();
    const bool cutShort = course == Outcome::Undecided && (m_ended || m_world.fatality);
    return {cutShort ? Outcome::FinalScore : course, m_world.score.points()};
}

Numbers Shooter::facts() const
{
    const Status now = status();
    Numbers facts = m_logbook.facts();
    facts.insert(
        {{"stage", now.stage}, {"wave", now.wave}, {"kills", now.kills}, {"near-misses", now.nearMisses}});
    return facts;
}

Status Shooter::status() const
{
    Status status;
    status.seconds = m_world.tick / ticksPerSecond;
    status.lesson = result().over() ? Lesson::None : m_tutor.lesson(m_world);
    for (const Bird& bird : m_world.birds) {
        status.players.at(bird.player) = static_cast<const PlayerStatus&>(bird);
    }
    m_world.score.report(status);
    m_director->report(m_world, status);
    return status;
}

std::uint32_t Shooter::checksum() const
{
    Checksum sum;
    m_world.addTo(sum);
    if (!m_world.tuning->checksumsOutlineOnly) {
        m_director->addTo(sum);
    }
    return sum.value();
}

} // namespace game::campaign
