#include "app/screens/play_screens.h"

#include "app/controls/controls.h"
#include "app/screens/flow.h"
#include "ui/modes/mode_description.h"

namespace app {

PlayScreens::PlayScreens(Flow& flow, QWidget& view, Presenter& presenter, Controls& controls, RunStore& runs,
                         const ui::Preferences& preferences, Seeds seeds)
    : m_flow(flow), m_view(view), m_presenter(presenter), m_controls(controls), m_runs(runs),
      m_preferences(preferences), m_seeds(seeds), m_loop(view), m_buttons(&m_view)
{
    connect(flow.live, &QState::activeChanged, this, &PlayScreens::setLive);

    connect(flow.paused, &QState::entered, this, &PlayScreens::showPausePage);
    connect(flow.paused, &QState::exited, this, [this] {
        m_pausePage.reset();
        m_controls.forgetPresses(); // Now, so that what is pressed during a countdown can count.
    });
    connect(flow.countdown, &QState::entered, this, &PlayScreens::showCountdown);
    connect(flow.countdown, &QState::exited, this, [this] { m_countdown.reset(); });
    for (const QState* elsewhere : {flow.menu, flow.watching}) {
        connect(elsewhere, &QState::entered, this, [this] {
            m_game.reset();
            m_controls.setSeating({});
        });
    }

    connect(&m_loop, &GameLoop::frameDue, this, &PlayScreens::playFrame);
    connect(&m_loop, &GameLoop::stalled, this, &PlayScreens::interrupt);
    connect(&m_controls, &Controls::padUnplugged, this, [this] {
        if (m_game && m_game->match()) {
            m_flow.post(Trigger::Pause); // interrupt() leaves an online game running.
        } else {
            interrupt();
        }
    });
    connect(&m_controls, &Controls::commanded, this, &PlayScreens::handleCommand);
    connect(&m_buttons, &ui::PlayButtons::specialRequested, &m_controls, &Controls::tapSpecial);
    connect(&m_buttons, &ui::PlayButtons::pauseRequested, this, &PlayScreens::togglePause);
    connect(&m_buttons, &ui::PlayButtons::scoreRequested, this, [this] { handleCommand(ui::Action::Score); });
}

void PlayScreens::start(const GameRequest& request)
{
    if (!m_game && request.isPlayedOnce()) {
        if (const auto begun = unfinishedAttemptAt(request.setup)) {
            continueRun(*begun);
            return;
        }
    }
    m_flow.post(Trigger::Play, [this, request] {
        if (m_game) {
            m_game->replace();
            m_game.reset(); // The store holds one live run, so this one must let go before the next begins.
        }
        adopt(std::make_unique<LiveGame>(request, m_runs, m_preferences));
    });
    if (request.takenOver) {
        // The player joins in the middle of the action, and needs a moment to get ready.
        m_flow.post(Trigger::Pause);
        m_flow.post(Trigger::CountDown);
    }
}

void PlayScreens::restart()
{
    if (m_game->request().takenOver) {
        start(m_game->request());
        return;
    }
    askIfConceding([this] {
        startAgain([this](const game::Setup& last) {
            return game::describe(last.mode).sequelOf(last, m_game->mode(), m_runs.progress());
        });
    });
}

void PlayScreens::askIfConceding(const std::function<void()>& action)
{
    if (m_game->wouldBeConceded()) {
        emit aboutToConcede(action);
    } else {
        action();
    }
}

void PlayScreens::goOnward()
{
    startAgain([this](const game::Setup& last) {
        return game::describe(last.mode).onwardFrom(last, m_game->mode());
    });
}

void PlayScreens::takeOver(const game::Replay& replay, int tick)
{
    constexpr int lastChanceTicks = game::ticksIn(5);
    tick = std::min(tick, std::max(0, replay.ticks() - (replay.result.over() ? lastChanceTicks : 0)));
    start({.setup = replay.setup,
           .takenOver = std::make_shared<game::Session>(game::Session::takeOver(replay, tick))});
}

std::optional<QString> PlayScreens::unfinishedAttemptAt(const game::Setup& setup)
{
    m_runs.listUnfinishedNow();
    for (const game::RunSummary& run : m_runs.unfinished()) {
        if (run.setup.mode == setup.mode && run.setup.options == setup.options && !run.assists.takenOver) {
            return QString::fromStdString(run.path);
        }
    }
    return std::nullopt;
}

void PlayScreens::startAgain(const std::function<game::Setup(game::Setup)>& next)
{
    if (m_game->match()) {
        emit rematchRequested(next(m_game->request().setup));
        return;
    }
    GameRequest again = m_game->request();
    again.takenOver.reset();
    // The next setup may depend on how this game ends, so it ends first. Stopping the loop keeps a frame from
    // noticing that and opening the results.
    m_loop.stop();
    m_game->replace();
    again.setup.rules = game::newestRulesOf(again.setup.mode);
    const game::Setup setup = next(again.setup);
    again.setup =
        game::describe(setup.mode).ranking() == game::Ranking::BySeed ? setup : m_seeds.seeded(setup);
    if (again.friendsRun &&
        game::categoryOf(again.friendsRun->replay.setup) != game::categoryOf(again.setup)) {
        again.friendsRun.reset();
    }
    start(again);
}

void PlayScreens::continueRun(const QString& path)
{
    auto run = m_runs.resume(path);
    if (!run) {
        return;
    }
    auto session = game::Session::resume(run->replay);
    if (!session) {
        m_runs.release();
        emit problem(tr("That run cannot be continued: its inputs no longer give the game that was recorded. "
                        "Its file is kept."));
        return;
    }
    m_flow.post(Trigger::Play, [this, run = std::move(*run), session = std::move(*session)]() mutable {
        adopt(std::make_unique<LiveGame>(run, std::move(session), m_runs, m_preferences));
    });
    m_flow.post(Trigger::Pause);
}

void PlayScreens::continueNewest()
{
    m_runs.listUnfinishedNow();
    if (m_runs.unfinished().empty()) {
        emit problem(tr("There is no unfinished run to continue."));
    } else {
        continueRun(QString::fromStdString(m_runs.unfinished().front().path));
    }
}

void PlayScreens::concedeRun(const QString& path)
{
    const auto run = m_runs.resume(path);
    if (!run) {
        return;
    }
    if (auto session = game::Session::resume(run->replay)) {
        LiveGame(*run, std::move(*session), m_runs, m_preferences).end();
    } else {
        m_runs.abandon(); // It has no result to record, and would block its round for ever.
    }
}

void PlayScreens::endGame()
{
    askIfConceding([this] {
        m_game->end();
        m_flow.post(Trigger::Finish);
    });
}

void PlayScreens::togglePause()
{
    m_flow.paused->active() ? resume() : m_flow.post(Trigger::Pause);
}

void PlayScreens::resume()
{
    const GameRequest& request = m_game->request();
    const bool countsDown = ui::presentationOf(request.setup.mode).countsDownToResume() && !request.demo;
    m_flow.post(countsDown ? Trigger::CountDown : Trigger::Resume);
}

void PlayScreens::interrupt()
{
    // A game may be about to start, so this does not ask whether one is running.
    if (!m_flow.watching->active() && (!m_game || !(m_game->request().demo || m_game->match()))) {
        m_flow.post(Trigger::Pause);
    }
}

void PlayScreens::checkpoint()
{
    if (m_game) {
        m_game->checkpoint();
    }
}

void PlayScreens::handleCommand(ui::Action action)
{
    if (!m_flow.inGame()) {
        return;
    }
    if (action == ui::Action::Score) {
        m_flow.post(Trigger::ToggleOverlay);
    } else if (action == ui::Action::Leave && m_flow.live->active() &&
               ui::presentationOf(m_game->request().setup.mode).escapeEnds()) {
        endGame();
    } else if (action == ui::Action::Leave || action == ui::Action::Pause) {
        togglePause();
    }
}

void PlayScreens::adopt(std::unique_ptr<LiveGame> game)
{
    m_game = std::move(game);
    m_controls.setSeating(m_game->request().seating);
    m_controls.forgetPresses();
    connect(m_game.get(), &LiveGame::medalEarned, this, [this] { m_presenter.play(ui::medalChime); });
    connect(m_game.get(), &LiveGame::problem, this, &PlayScreens::problem);
    connect(m_game.get(), &LiveGame::endedByBoth, this, [this] {
        if (m_flow.paused->active()) {
            present();
            m_flow.post(Trigger::Finish);
        }
    });
    m_presenter.begin(m_game->request().setup, m_game->mode());
    m_buttons.offerSpecial(ui::presentationOf(m_game->request().setup.mode).usesSpecial(m_game->mode()));
}

void PlayScreens::setLive(bool live)
{
    m_controls.setPlaying(live);
    m_buttons.setVisible(live);
    if (live) {
        m_view.setFocus();
        m_loop.setSpeed(m_game->speed());
        m_loop.start();
        present();
    } else {
        m_loop.stop();
        m_keepAwake.reset();
    }
}

void PlayScreens::playFrame(int ticks, float tickFraction)
{
    for (int tick = 0; tick < ticks && !m_game->over(); ++tick) {
        playTick();
    }
    const bool finished = m_game->over() && !m_presenter.linger(ticks);
    present(m_game->over() || m_standingStill ? 1 : tickFraction, ui::Timing::Now);
    m_loop.setSpeed(m_game->speed());
    if (finished) {
        m_flow.post(Trigger::Finish);
    } else if (!m_keepAwake && m_controls.padInUse()) {
        m_keepAwake.emplace();
    }
}

void PlayScreens::playTick()
{
    game::Events events;
    const int ticksShown = m_game->step(m_controls.take(m_game->ownPlayers()), events);
    m_standingStill = ticksShown == 0;
    for (int tick = 0; tick < ticksShown; ++tick) {
        m_presenter.tick(m_game->mode(), tick == 0 ? events : game::Events());
    }
    // The controls count only the players at this computer.
    for (game::Event& event : events) {
        event.player -= m_game->firstOwnSeat();
    }
    m_controls.rumble(events);
}

void PlayScreens::present(float tickFraction, ui::Timing timing)
{
    emit presented(*m_game); // First, so that what it changes is painted with the frame.
    m_presenter.show(m_game->mode(), {.tickFraction = tickFraction,
                                      .calm = !m_loop.isRunning(),
                                      .ghost = m_game->ghost(),
                                      .best = m_game->best(),
                                      .progress = &m_runs.progress(),
                                      .ownSeats = {m_game->firstOwnSeat(), m_game->ownPlayers()},
                                      .seatNames = m_game->seatNames(),
                                      .buttons = &m_buttons,
                                      .timing = timing});
}

void PlayScreens::refresh()
{
    if (m_flow.paused->active()) {
        present();
    }
}

void PlayScreens::showPausePage()
{
    checkpoint();
    present();
    const game::Setup& setup = m_game->request().setup;
    const ui::PausePage::Situation situation{
        .endingConcedes = ui::presentationOf(setup.mode).endingConcedes(setup) && !m_game->mode().decided(),
        .playedOnce = m_game->request().isPlayedOnce(),
        .online = m_game->match() != nullptr};
    ui::PausePage& page = m_pausePage.emplace(situation, &m_view);
    connect(&page, &ui::Page::cancelled, this, &PlayScreens::togglePause);
    connect(&page, &ui::PausePage::restartRequested, this, &PlayScreens::restart);
    connect(&page, &ui::PausePage::endRequested, this, &PlayScreens::endGame);
    connect(&page, &ui::PausePage::mainMenuRequested, this, [this] { m_flow.post(Trigger::MainMenu); });
    connect(&page, &ui::PausePage::settingsRequested, this, [this] { m_flow.post(Trigger::OpenSettings); });
    connect(&page, &ui::PausePage::helpRequested, this, [this] { m_flow.post(Trigger::OpenHelp); });
    page.open();
}

void PlayScreens::showCountdown()
{
    m_view.setFocus();
    connect(&m_countdown.emplace(&m_view), &ui::CountdownPage::finished, this,
            [this] { m_flow.post(Trigger::Resume); });
}

} // namespace app
