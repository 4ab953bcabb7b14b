#include "app/screens/replay_screen.h"

#include "app/screens/flow.h"
#include "app/storage/run_file.h"
#include "ui/run_text.h"

#include <QDir>

namespace app {

namespace {

/// A seek feeds the picture this many earlier ticks, so that trails and goal replays are whole.
constexpr int leadInTicks = game::ticksIn(7);

} // namespace

ReplayScreen::ReplayScreen(Flow& flow, QWidget& view, Presenter& presenter)
    : m_flow(flow), m_view(view), m_presenter(presenter), m_loop(view)
{
    connect(m_flow.watching, &QState::entered, this, &ReplayScreen::show);
    connect(m_flow.watching, &QState::exited, this, [this] {
        m_loop.stop();
        m_page.reset();
        m_playback.reset();
    });
    // A player who has moved on no longer wants the replay that is still loading.
    for (const QState* elsewhere : {flow.menu, flow.playing}) {
        connect(elsewhere, &QState::entered, this, [this] { ++m_request; });
    }
    connect(&m_loop, &GameLoop::frameDue, this, &ReplayScreen::playFrame);
    connect(flow.replayRunning, &QState::entered, this, [this] { setPlaying(true); });
    connect(flow.replayPaused, &QState::entered, this, [this] { setPlaying(false); });
}

ReplayScreen::~ReplayScreen()
{
    ++m_request;
}

void ReplayScreen::watch(const QString& path)
{
    m_loader.start([this, path, request = ++m_request] { load(path, request); });
}

void ReplayScreen::load(const QString& path, int request)
{
    const auto refuse = [this, request](const QString& message) {
        ifStillWanted(request, [this, message] { emit refused(message); });
    };
    auto read = readRun(path);
    if (const auto* cause = std::get_if<Refusal>(&read)) {
        refuse(refusalText({path, *cause}));
        return;
    }
    const game::RunSummary run = std::get<Run>(read).summary();
    auto playback = std::make_shared<game::Playback>(std::move(std::get<Run>(read).replay));
    // Playing it through once lays the keyframes that make every seek quick.
    ui::ReplayMarks marks;
    for (game::Events events; !playback->atEnd() && request == m_request; events.clear()) {
        playback->step(events);
        ui::addMarks(marks, events, playback->tick());
    }
    if (const game::Verification seen = playback->verification(); playback->differs()) {
        refuse(tr("%1: From %2 on, its inputs do not give the game that was recorded.")
                   .arg(QDir::toNativeSeparators(path), ui::durationText(seen.tick)));
        return;
    }
    playback->seek(0);

    ifStillWanted(request, [this, run, playback, marks] {
        m_flow.post(Trigger::Watch, [this, run, playback, marks] {
            m_marks = marks;
            m_run = run;
            m_playback = playback;
        });
    });
}

void ReplayScreen::ifStillWanted(int request, std::function<void()> action)
{
    QMetaObject::invokeMethod(this, [this, request, action = std::move(action)] {
        if (request == m_request) {
            action();
        }
    });
}

void ReplayScreen::togglePlaying()
{
    if (m_flow.watching->active()) {
        m_flow.post(m_flow.replayPaused->active() ? Trigger::Resume : Trigger::Pause);
    }
}

void ReplayScreen::refresh()
{
    if (m_flow.replayPaused->active()) {
        present();
    }
}

void ReplayScreen::setPlaying(bool playing)
{
    if (playing && m_playback->atEnd()) {
        seek(0);
    }
    if (playing) {
        m_loop.setSpeed(m_page->speed());
        m_loop.start();
    } else {
        m_loop.stop();
    }
    m_page->setPlaying(playing);
    present();
}

void ReplayScreen::show()
{
    m_presenter.begin(m_run.setup, m_playback->mode());

    const auto caption = [this] {
        const QString kind = ui::categoryText(game::categoryOf(m_run));
        return m_run.name.empty() ? tr("Replay: %1").arg(kind)
                                  : tr("Replay: %1, by %2").arg(kind, QString::fromStdString(m_run.name));
    };
    ui::ReplayPage& page = m_page.emplace(m_run.ticks, m_marks, caption, &m_view);
    connect(&page, &ui::Page::cancelled, this, [this] { m_flow.post(Trigger::MainMenu); });
    connect(&page, &ui::ReplayPage::playToggled, this, &ReplayScreen::togglePlaying);
    connect(&page, &ui::ReplayPage::takeOverRequested, this,
            [this] { emit takeOverRequested(m_playback->replay(), m_playback->tick()); });
    connect(&page, &ui::ReplayPage::seekRequested, this, &ReplayScreen::seek);
    connect(&page, &ui::ReplayPage::speedChanged, this, [this] { m_loop.setSpeed(m_page->speed()); });
    connect(&page, &ui::ReplayPage::stepRequested, this, [this] {
        m_flow.post(Trigger::Pause);
        playFrame(1, 1);
    });
    page.open();
}

void ReplayScreen::playFrame(int ticks, float tickFraction)
{
    for (int tick = 0; tick < ticks && !m_playback->atEnd(); ++tick) {
        game::Events events;
        m_playback->step(events);
        m_presenter.tick(m_playback->mode(), events, m_loop.isRunning() && m_page->speed() <= 1);
    }
    const bool finished = m_playback->atEnd() && !m_presenter.linger(ticks);
    present(m_playback->atEnd() ? 1 : tickFraction);
    if (finished) {
        m_flow.post(Trigger::Pause);
    }
}

void ReplayScreen::seek(int tick)
{
    m_playback->seek(tick - leadInTicks);
    m_presenter.resetPicture();
    while (m_playback->tick() < tick && !m_playback->atEnd()) {
        game::Events events;
        m_playback->step(events);
        m_presenter.tick(m_playback->mode(), events, false);
    }
    if (m_playback->atEnd()) {
        m_presenter.linger(leadInTicks); // A seek to the end skips a death's slow motion.
    }
    present();
}

void ReplayScreen::present(float tickFraction)
{
    m_presenter.show(m_playback->mode(), {.tickFraction = tickFraction,
                                          .prompts = false,
                                          .calm = !m_loop.isRunning() || m_page->speed() > 1,
                                          .seatNames = m_run.seatNames});
    m_page->setPosition(m_playback->tick());
}

} // namespace app
