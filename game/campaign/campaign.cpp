#include "game/campaign/campaign.h"

namespace game::campaign {
namespace {

/// Daily is the same for everyone, whatever else the setup says.
Setup normalised(const Setup& setup)
{
    return setup.mode == ModeId::Daily ? Setup{.mode = setup.mode, .seed = setup.seed, .rules = setup.rules}
                                       : setup;
}

} // namespace

Campaign::Campaign(const Setup& setup)
    : m_world(normalised(setup)), m_director(setup.mode == ModeId::Daily ? Director(DailyDirector(setup))
                                                                         : Director(StageDirector(setup)))
{
    if (setup.mode != ModeId::Daily && setup.firstStage == 0) {
        m_tutor.emplace();
    }
}

void Campaign::step(const Inputs& inputs, Events& events)
{
    if (result().over()) {
        return;
    }
    if (m_world.tick == 0) {
        events.push_back({EventKind::EngineStarted, m_world.birds.front().at});
    }
    std::visit([this](auto& director) { director.step(m_world); }, m_director);
    m_world.step(inputs);
    if (m_tutor) {
        m_tutor->watch(m_world, inputs);
    }
    events.insert(events.end(), m_world.events.begin(), m_world.events.end());
    m_world.events.clear();
}

bool Campaign::decided() const
{
    return !m_world.fatality &&
           std::visit([](const auto& director) { return director.decided(); }, m_director);
}

Numbers Campaign::facts() const
{
    const Status now = status();
    return {{"stage", now.stage}, {"wave", now.wave}, {"kills", now.kills}, {"near-misses", now.nearMisses}};
}

int Campaign::nextStage() const
{
    return std::visit([](const auto& director) { return director.nextStage(); }, m_director);
}

Result Campaign::result() const
{
    const Outcome course = std::visit([](const auto& director) { return director.outcome(); }, m_director);
    const bool cutShort = course == Outcome::Undecided && (m_ended || m_world.fatality);
    return {cutShort ? Outcome::FinalScore : course, m_world.score.points()};
}

Status Campaign::status() const
{
    Status status;
    status.seconds = m_world.tick / ticksPerSecond;
    status.lesson = m_tutor && !result().over() ? m_tutor->lesson(m_world) : Lesson::None;
    for (const Bird& bird : m_world.birds) {
        status.players.at(bird.player) = static_cast<const PlayerStatus&>(bird);
    }
    m_world.score.report(status);
    std::visit([&status](const auto& director) { director.report(status); }, m_director);
    return status;
}

} // namespace game::campaign
