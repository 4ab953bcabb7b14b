#include "app/screens/live_game.h"

namespace app {
namespace {

constexpr int ticksPerCheckpoint = game::ticksIn(4); // 8 s at the lowest game speed.

} // namespace

LiveGame::LiveGame(const GameRequest& request, RunStore& runs, const ui::Preferences& preferences)
    : m_request(request), m_runs(runs), m_preferences(preferences),
      m_session(request.setup, request.demo ? game::Session::Seating::Demo : game::Session::Seating::People)
{
    if (!request.demo) {
        m_runs.begin();
        watchForGhost();
    }
}

LiveGame::LiveGame(const Run& unfinished, RunStore& runs, const ui::Preferences& preferences)
    : m_request{unfinished.replay.setup}, m_runs(runs), m_preferences(preferences),
      m_session(unfinished.replay), m_assists(unfinished.assists)
{
    watchForGhost();
    if (over()) {
        record();
    }
}

LiveGame::~LiveGame()
{
    if (!m_request.demo && !over()) {
        checkpoint();
        m_runs.release();
    }
}

void LiveGame::step(game::Inputs inputs, game::Events& events)
{
    if (over()) {
        return;
    }
    applyAssists(inputs);
    m_session.step(inputs, events);
    note(events);
    if (m_ghost) {
        m_ghost->seek(replay().ticks());
    }

    if (over()) {
        record();
    } else if (replay().ticks() == ui::maxRunTicks) {
        end();
    } else if (replay().ticks() % ticksPerCheckpoint == 0) {
        checkpoint();
    }
}

void LiveGame::end()
{
    if (!over()) {
        m_session.end();
        record();
    }
}

void LiveGame::checkpoint()
{
    if (!m_request.demo && !over()) {
        m_runs.keep(snapshot());
    }
}

void LiveGame::applyAssists(game::Inputs& inputs)
{
    const bool automaticFire = m_preferences.automaticFire && m_request.setup.mode != game::ModeId::League;
    for (game::Input& input : inputs) {
        input.hold(game::Button::Fire, automaticFire);
    }
    m_assists.automaticFire |= automaticFire;
    m_assists.slowed |= m_preferences.speedPercent < 100;
}

void LiveGame::note(const game::Events& events)
{
    for (const game::Event& event : events) {
        if (event.kind == game::EventKind::PlayerHit) {
            m_lastHit = event.at;
        } else if (event.kind == game::EventKind::StageStarted &&
                   m_request.setup.mode == game::ModeId::Campaign && !m_request.demo) {
            m_runs.reachStage(event.amount);
        }
    }
}

void LiveGame::watchForGhost()
{
    // The stored runs may not have been listed yet.
    if (m_request.setup.mode == game::ModeId::Daily) {
        connect(&m_runs, &RunStore::changed, this, &LiveGame::findGhost);
        findGhost();
    }
}

void LiveGame::findGhost()
{
    const QString path = m_request.ghostPath.isEmpty()
                             ? bestAttempt(m_runs, m_request.setup).value_or(ui::RunSummary{}).path
                             : m_request.ghostPath;
    if (over() || std::exchange(m_ghostPath, path) == path) {
        return;
    }
    if (auto read = readRun(path); auto* run = std::get_if<Run>(&read)) {
        m_ghost = std::make_unique<game::Playback>(std::move(run->replay));
        m_ghost->seek(replay().ticks());
    }
}

void LiveGame::record()
{
    m_newBest = !m_request.demo && m_runs.finish(snapshot());
}

Run LiveGame::snapshot() const
{
    return {m_preferences.name, QDateTime::currentDateTimeUtc(), m_assists, replay()};
}

std::optional<ui::RunSummary> bestAttempt(const RunStore& runs, const game::Setup& setup)
{
    const auto unassisted = runs.best(ui::categoryOf(setup));
    return unassisted ? unassisted : runs.best(ui::categoryOf(setup, {.slowed = true}));
}

} // namespace app
