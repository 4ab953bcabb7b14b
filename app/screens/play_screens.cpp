#include "app/screens/play_screens.h"

#include "app/audio/audio.h"
#include "app/controls/controls.h"
#include "app/screens/flow.h"
#include "app/settings.h"
#include "ui/view/screen.h"

namespace app {

PlayScreens::PlayScreens(const Parts& parts, Seeds seeds)
    : m_parts(parts), m_seeds(seeds), m_loop(*parts.screen.view()), m_buttons(parts.screen.view()),
      m_overlay(parts.screen.view())
{
    Flow& flow = parts.flow;
    connect(flow.live, &QState::activeChanged, this, &PlayScreens::setLive);
    connect(flow.scoreOverlay, &QState::entered, this, &PlayScreens::openOverlay);
    connect(flow.running, &QState::entered, this, &PlayScreens::dismissOverlay);
    connect(flow.playing, &QState::exited, this, &PlayScreens::dismissOverlay);
    connect(flow.playing, &QState::exited, this, [this] { m_parts.audio.setStadium(nullptr); });
    connect(flow.paused, &QState::entered, this, &PlayScreens::showPausePage);
    connect(flow.paused, &QState::exited, this, [this] { m_pausePage.reset(); });
    for (const QState* elsewhere : {flow.menu, flow.watching}) {
        connect(elsewhere, &QState::entered, this, [this] { m_game.reset(); });
    }

    connect(&m_loop, &GameLoop::frameDue, this, &PlayScreens::playFrame);
    connect(&m_loop, &GameLoop::stalled, this, &PlayScreens::interrupt);
    connect(&parts.controls, &Controls::padUnplugged, this, &PlayScreens::interrupt);
    connect(&parts.controls, &Controls::commanded, this, &PlayScreens::answer);
    connect(&m_buttons, &ui::PlayButtons::specialRequested, &parts.controls, &Controls::tapSpecial);
    connect(&m_buttons, &ui::PlayButtons::pauseRequested, this, &PlayScreens::togglePause);
    connect(&m_buttons, &ui::PlayButtons::scoreRequested, this, [this] { answer(ui::Action::Score); });
    connect(&m_overlay, &ui::ScoreOverlay::closeRequested, this, [this] { answer(ui::Action::Score); });
    // Queued, so that a new language is in place by then.
    connect(
        &parts.settings, &Settings::changed, this,
        [this] {
            if (m_parts.flow.paused->active()) {
                present();
            }
        },
        Qt::QueuedConnection);
}

void PlayScreens::start(const GameRequest& request)
{
    m_parts.flow.post(Trigger::Play, [this, request] {
        if (m_game) {
            m_game->end();
        }
        adopt(std::make_unique<LiveGame>(request, m_parts.runs, m_parts.settings.preferences()));
    });
}

void PlayScreens::restart()
{
    GameRequest again = m_game->request();
    again.setup.rules = game::newestRules;
    if (again.setup.mode != game::ModeId::Daily) {
        again.setup = m_seeds.seeded(again.setup);
    }
    start(again);
}

void PlayScreens::retry()
{
    GameRequest again = m_game->request();
    if (again.setup.mode != game::ModeId::Campaign || again.setup.entry == game::Entry::Practice) {
        restart();
        return;
    }
    again.setup.entry = game::Entry::Retry;
    again.setup.firstStage = std::get<game::campaign::Status>(m_game->mode().status()).stage;
    again.setup = m_seeds.seeded(again.setup);
    start(again);
}

void PlayScreens::continueNewest()
{
    if (auto run = m_parts.runs.resume()) {
        m_parts.flow.post(Trigger::Play, [this, run = std::move(*run)] {
            adopt(std::make_unique<LiveGame>(run, m_parts.runs, m_parts.settings.preferences()));
        });
        m_parts.flow.post(Trigger::Pause);
    }
}

void PlayScreens::endGame()
{
    m_game->end();
    m_parts.flow.post(Trigger::Finish);
}

void PlayScreens::togglePause()
{
    m_parts.flow.post(m_parts.flow.paused->active() ? Trigger::Resume : Trigger::Pause);
}

void PlayScreens::interrupt()
{
    // A game may be about to start, so this does not ask whether one is running.
    if (!m_game || !m_game->request().demo) {
        m_parts.flow.post(Trigger::Pause);
    }
}

void PlayScreens::checkpoint()
{
    if (m_game) {
        m_game->checkpoint();
    }
}

void PlayScreens::answer(ui::Action action)
{
    if (!m_parts.flow.inGame()) {
        return;
    }
    if (action == ui::Action::Score) {
        m_parts.flow.post(Trigger::ToggleOverlay);
    } else if (action == ui::Action::Leave && m_parts.flow.live->active() &&
               m_game->request().setup.mode == game::ModeId::Classic) {
        endGame();
    } else if (action == ui::Action::Leave || action == ui::Action::Pause) {
        togglePause();
    }
}

void PlayScreens::adopt(std::unique_ptr<LiveGame> game)
{
    m_game = std::move(game);
    m_presenter.emplace(m_parts, m_game->request().setup);
    m_presenter->startMusic(m_game->mode());
}

void PlayScreens::setLive(bool live)
{
    m_parts.controls.setPlaying(live);
    m_buttons.setVisible(live);
    if (live) {
        m_parts.screen.view()->setFocus();
        m_loop.setSpeed(m_game->request().demo ? 1 : m_parts.settings.preferences().speedPercent / 100.0);
        m_loop.start();
        present();
    } else {
        m_loop.stop();
        m_overlay.hide();
        m_keepAwake.reset();
    }
}

void PlayScreens::playFrame(int ticks, float tickFraction)
{
    const int players = m_game->request().setup.players;
    for (int tick = 0; tick < ticks; ++tick) {
        game::Events events;
        m_game->step(m_parts.controls.take(players), events);
        m_presenter->tick(events);
        m_parts.controls.rumble(events);
    }
    present(m_game->over() ? 1 : tickFraction);
    if (m_game->over()) {
        m_parts.flow.post(Trigger::Finish);
    } else if (!m_keepAwake && m_parts.controls.padInUse()) {
        m_keepAwake.emplace();
    }
}

void PlayScreens::present(float tickFraction)
{
    m_presenter->show(m_game->mode(),
                      {.tickFraction = tickFraction, .calm = !m_loop.isRunning(), .ghost = m_game->ghost()});
    if (m_overlay.isVisible()) {
        m_overlay.setScore(m_game->mode().result().score, m_game->mode().status());
    }
}

void PlayScreens::openOverlay()
{
    m_musicHeld = true;
    m_parts.audio.setMusicHeld(true);
    m_overlay.open(m_parts.audio.player());
    present();
}

void PlayScreens::dismissOverlay()
{
    if (std::exchange(m_musicHeld, false)) {
        m_parts.audio.setMusicHeld(false);
        m_overlay.dismiss(m_parts.audio.player());
    }
}

void PlayScreens::showPausePage()
{
    checkpoint();
    present();
    ui::PausePage& page = m_pausePage.emplace(m_parts.screen.view());
    connect(&page, &ui::Page::cancelled, this, [this] { m_parts.flow.post(Trigger::Resume); });
    connect(&page, &ui::PausePage::restartRequested, this, &PlayScreens::restart);
    connect(&page, &ui::PausePage::endRequested, this, &PlayScreens::endGame);
    connect(&page, &ui::PausePage::mainMenuRequested, this, [this] { m_parts.flow.post(Trigger::MainMenu); });
    connect(&page, &ui::PausePage::settingsRequested, this,
            [this] { m_parts.flow.post(Trigger::OpenSettings); });
    page.open();
}

} // namespace app
