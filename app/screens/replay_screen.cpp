#include "app/screens/replay_screen.h"

#include "app/controls/controls.h"
#include "app/screens/flow.h"
#include "app/settings.h"
#include "app/storage/run_file.h"
#include "ui/run_text.h"
#include "ui/view/screen.h"

namespace app {

ReplayScreen::ReplayScreen(const Parts& parts) : m_parts(parts), m_loop(*parts.screen.view())
{
    connect(parts.flow.watching, &QState::entered, this, &ReplayScreen::show);
    connect(parts.flow.watching, &QState::exited, this, [this] {
        m_loop.stop();
        m_page.reset();
        m_playback.reset();
    });
    // A player who has moved on no longer wants the replay that is still loading.
    connect(parts.flow.playing, &QState::entered, this, [this] { ++m_request; });
    connect(&m_loop, &GameLoop::frameDue, this, &ReplayScreen::playFrame);
    connect(&parts.controls, &Controls::commanded, this, [this](ui::Action action) {
        if (action == ui::Action::Pause && !m_parts.flow.sidePage->active()) {
            togglePlaying();
        }
    });
    connect(
        &parts.settings, &Settings::changed, this,
        [this] {
            if (isPaused()) {
                present();
            }
        },
        Qt::QueuedConnection);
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
    auto read = readRun(path);
    if (const auto* cause = std::get_if<ui::Refusal>(&read)) {
        emit refused(ui::refusalText({path, *cause}));
        return;
    }
    const ui::RunSummary run = std::get<Run>(read).summary();
    auto playback = std::make_shared<game::Playback>(std::move(std::get<Run>(read).replay));
    // Playing it through once lays the keyframes that make every seek quick.
    while (!playback->atEnd() && request == m_request) {
        playback->seek(playback->tick() + game::ticksIn(60));
    }
    playback->seek(0);

    QMetaObject::invokeMethod(this, [this, run, playback, request] {
        if (request == m_request) {
            m_parts.flow.post(Trigger::Watch, [this, run, playback] {
                m_run = run;
                m_playback = playback;
            });
        }
    });
}

void ReplayScreen::setPlaying(bool playing)
{
    if (!m_page) {
        return;
    }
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
    emit pausedChanged();
}

void ReplayScreen::show()
{
    m_presenter.emplace(m_parts, m_run.setup);
    m_presenter->startMusic(m_playback->mode());

    const auto caption = [this] {
        const QString kind = ui::categoryText(m_run.category());
        return m_run.name.isEmpty() ? tr("Replay: %1").arg(kind)
                                    : tr("Replay: %1, by %2").arg(kind, m_run.name);
    };
    ui::ReplayPage& page = m_page.emplace(m_run.ticks, caption, m_parts.screen.view());
    connect(&page, &ui::Page::cancelled, this, [this] { m_parts.flow.post(Trigger::MainMenu); });
    connect(&page, &ui::ReplayPage::playToggled, this, &ReplayScreen::togglePlaying);
    connect(&page, &ui::ReplayPage::seekRequested, this, &ReplayScreen::seek);
    connect(&page, &ui::ReplayPage::speedChanged, this, [this] { m_loop.setSpeed(m_page->speed()); });
    connect(&page, &ui::ReplayPage::stepRequested, this, [this] {
        setPlaying(false);
        playFrame(1, 1);
    });
    page.open();
    setPlaying(true);
}

void ReplayScreen::playFrame(int ticks, float tickFraction)
{
    for (int tick = 0; tick < ticks && !m_playback->atEnd(); ++tick) {
        game::Events events;
        m_playback->step(events);
        m_presenter->tick(events, m_loop.isRunning() && m_page->speed() <= 1);
    }
    if (m_playback->atEnd()) {
        setPlaying(false);
    } else {
        present(tickFraction);
    }
}

void ReplayScreen::seek(int tick)
{
    m_playback->seek(tick);
    m_presenter->clearEffects();
    present();
}

void ReplayScreen::present(float tickFraction)
{
    m_presenter->show(
        m_playback->mode(),
        {.tickFraction = tickFraction, .prompts = false, .calm = isPaused() || m_page->speed() > 1});
    m_page->setPosition(m_playback->tick());
}

} // namespace app
