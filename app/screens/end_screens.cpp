#include "app/screens/end_screens.h"

#include "app/controls/controls.h"
#include "app/screens/flow.h"
#include "app/screens/play_screens.h"
#include "ui/modes/mode_description.h"

namespace app {
namespace {

using namespace std::chrono_literals;

/// So that a button which was being hammered does not skip the screen.
constexpr auto padIgnoreTime = 500ms;
constexpr auto demoRest = 2s;

} // namespace

EndScreens::EndScreens(Flow& flow, QWidget& view, Presenter& presenter, Controls& controls, RunStore& runs,
                       PlayScreens& play)
    : m_flow(flow), m_view(view), m_presenter(presenter), m_controls(controls), m_runs(runs), m_play(play)
{
    connect(m_flow.gameOver, &QState::entered, this, &EndScreens::show);
    connect(m_flow.gameOver, &QState::exited, this, [this] {
        m_demoRestart.stop();
        m_page.reset();
    });
    connect(&runs, &RunStore::changed, this, [this] {
        if (m_page) {
            m_page->reword();
        }
    });
    m_demoRestart.callOnTimeout(&play, &PlayScreens::restart);
}

void EndScreens::show()
{
    const LiveGame& game = *m_play.game();
    const game::RunSummary& run = game.summary();
    const auto standing = [this, run, demo = game.request().demo] {
        return m_runs.listed() && !demo ? game::standingOf(run, m_runs.summaries()) : std::nullopt;
    };
    const ui::Ending ending{.names = m_controls.names(),
                            .run = run,
                            .game = game.mode(),
                            .scene = m_presenter.leaveGame(),
                            .standing = standing,
                            .stored = [this] { return !storedPath().isEmpty(); },
                            .ghostScore = game.ghostScore(),
                            .runs = m_runs.summaries(),
                            .progress = m_runs.progress(),
                            .newlyReached = game.newlyReached(),
                            .online = game.match() != nullptr};
    m_page = ui::presentationOf(run.setup.mode).makeEndPage(ending, &m_view);
    connect(m_page.get(), &ui::EndPage::mainMenuRequested, this, [this] { m_flow.post(Trigger::MainMenu); });
    connect(m_page.get(), &ui::EndPage::onwardRequested, &m_play, &PlayScreens::goOnward);
    connect(m_page.get(), &ui::EndPage::lastSecondsRequested, this,
            [this, &game] { m_play.takeOver(game.replay(), game.replay().ticks()); });
    connect(m_page.get(), &ui::EndPage::playAgainRequested, &m_play, &PlayScreens::restart);
    connect(m_page.get(), &ui::EndPage::watchRequested, this, [this] { emit watchRequested(storedPath()); });
    connect(m_page.get(), &ui::EndPage::exportRequested, this,
            [this] { emit exportRequested(storedPath()); });
    connect(m_page.get(), &ui::EndPage::named, this, [this](const QString& name) {
        if (const QString path = storedPath(); !path.isEmpty()) {
            m_runs.rename(path, name);
        }
        emit named(name);
    });
    m_page->open();

    m_controls.ignorePadsFor(padIgnoreTime);
    m_presenter.play(m_page->jingle());
    if (game.request().demo && !run.endedByPlayer) {
        m_demoRestart.start(demoRest);
    }
}

QString EndScreens::storedPath() const
{
    const auto stored = std::ranges::find_if(m_runs.summaries(), [this](const game::RunSummary& run) {
        return game::isSameRun(run, m_play.game()->summary());
    });
    return stored != m_runs.summaries().end() ? QString::fromStdString(stored->path) : QString();
}

} // namespace app
