#include "app/window/main_window.h"

#include "app/platform/platform.h"
#include "app/window/graphics.h"
#include "ui/pages/help_page.h"
#include "ui/view/art.h"

#include <QApplication>
#include <QDropEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSessionManager>

namespace app {
namespace {

using namespace Qt::StringLiterals;

QString droppedFile(const QDropEvent& event)
{
    return event.mimeData()->urls().value(0).toLocalFile();
}

} // namespace

MainWindow::MainWindow(const Options& options)
    : m_settings(Settings::standardPath(), options.language), m_translations(m_settings.language()),
      m_runs(platform::dataFolder()),
      m_flow([this] { return game() ? game()->replay().result.outcome : game::Outcome::Undecided; }),
      m_screen(surfaceFor(options.renderer.value_or(m_settings.preferences().renderer)), this),
      m_controls(*m_screen.view(), m_settings.preferences().keys, m_settings.preferences().pad),
      m_presenter(m_screen, m_audio, m_settings.preferences(), m_controls.names()),
      m_dialogs(*this, *m_screen.view(), m_runs), m_menus(*this, m_flow, m_settings, m_dialogs),
      m_play(m_flow, *m_screen.view(), m_presenter, m_controls, m_runs, m_settings.preferences(),
             {options.seed}),
      m_overlay(m_flow, *m_screen.view(), m_audio),
      m_end(m_flow, *m_screen.view(), m_presenter, m_controls, m_runs, m_play),
      m_menu(m_flow, *m_screen.view(), m_presenter, m_settings, m_runs, m_controls.names(), {options.seed}),
      m_online(
          m_flow, *m_screen.view(), m_settings, m_play,
          [this](const game::Setup& setup) { return m_menu.makeSetupPage(setup, true); }, {options.seed},
          options.reach),
      m_replay(m_flow, *m_screen.view(), m_presenter), m_fullScreen(*this, *m_screen.view(), m_flow),
      m_notice(m_screen.view())
{
    setWindowTitle(u"Space Birds"_s);
    setCentralWidget(m_screen.view());
    setAcceptDrops(true);
    m_settings.setFlags(options.flags);
    placeOnScreen(options.fullScreen);
    connectScreens();
    connectSidePages();
    connectMenus();
    connectSoundAndProblems();

    connect(&m_settings, &Settings::changed, this, &MainWindow::applyPreferences);
    connect(&m_controls, &Controls::namesChanged, &m_screen, &ui::Screen::reword, Qt::QueuedConnection);
    connect(&m_screen, &ui::Screen::fieldChanged, &m_controls, &Controls::setField);
    connect(&m_screen, &ui::Screen::firstFrameShown, this, &MainWindow::startBackgroundParts);
    connect(&m_flow, &Flow::started, this, [this, options] { openAsAsked(options); });
    // A session manager may end the program with no further word.
    connect(qApp, &QApplication::commitDataRequest, this, [this](QSessionManager& session) {
        session.setRestartHint(QSessionManager::RestartNever);
        m_play.interrupt();
        m_play.checkpoint();
        m_runs.flush();
    });
    m_flow.start();
}

MainWindow::~MainWindow()
{
    m_settings.setWindowGeometry(saveGeometry());
}

void MainWindow::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::ActivationChange && !isActiveWindow()) {
        m_play.interrupt();
    }
    QMainWindow::changeEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(!droppedFile(*event).isEmpty());
}

void MainWindow::dropEvent(QDropEvent* event)
{
    // Any other action would let the file manager delete the file.
    event->setDropAction(Qt::CopyAction);
    event->accept();
    m_replay.watch(droppedFile(*event));
}

void MainWindow::placeOnScreen(bool fullScreen)
{
    // The window manager's frame and the desktop's panels need the rest.
    const QSize room = screen()->availableSize() * 0.8;
    QWidget& view = *centralWidget();
    view.setMinimumSize(view.minimumSize().boundedTo(room - QSize(0, menuBar()->sizeHint().height())));
    // If the window was on a screen that is now unplugged, Qt moves it to another.
    const bool restored = restoreGeometry(m_settings.windowGeometry());
    if (!restored || size().boundedTo(screen()->size()) != size()) {
        resize(QSize(16, 9).scaled(room, Qt::KeepAspectRatio));
    }
    if (fullScreen) {
        setWindowState(windowState() | Qt::WindowFullScreen);
    }
}

void MainWindow::connectScreens()
{
    connect(&m_menu, &MenuScreens::startRequested, &m_play, &PlayScreens::start);
    connect(&m_menu, &MenuScreens::continueRequested, &m_play, &PlayScreens::continueRun);
    connect(&m_menu, &MenuScreens::concedeRequested, &m_play, &PlayScreens::concedeRun);
    connect(&m_replay, &ReplayScreen::takeOverRequested, &m_play, &PlayScreens::takeOver);
    connect(&m_end, &EndScreens::watchRequested, &m_replay, &ReplayScreen::watch);
    connect(&m_end, &EndScreens::exportRequested, &m_dialogs, &Dialogs::exportRun);
    connect(&m_end, &EndScreens::named, this, [this](const QString& name) { m_settings.setName(0, name); });
    connect(&m_menu, &MenuScreens::friendsRunRequested, this,
            [this] { m_dialogs.askForReplay([this](const QString& path) { m_menu.raceFile(path); }); });
    connect(&m_play, &PlayScreens::aboutToConcede, &m_dialogs, &Dialogs::askToConcede);
    connect(&m_play, &PlayScreens::presented, &m_overlay, &OverlayScreen::follow);
    connect(&m_controls, &Controls::commanded, this, [this](ui::Action action) {
        if (action == ui::Action::Pause) {
            m_replay.togglePlaying();
        }
    });
}

void MainWindow::connectSidePages()
{
    m_sidePages.add(m_flow.help, [this] {
        return std::make_unique<ui::HelpPage>(currentMode(), m_controls.names(), m_screen.view());
    });
    connect(&m_sidePages, &SidePages::watchRequested, &m_replay, &ReplayScreen::watch);
    connect(&m_sidePages, &SidePages::exportRequested, &m_dialogs, &Dialogs::exportRun);
}

void MainWindow::connectMenus()
{
    connect(&m_menus, &Menus::opening, this, &MainWindow::pause);
    connect(&m_dialogs, &Dialogs::opening, this, &MainWindow::pause);
    connect(&m_menus, &Menus::newRequested, this,
            [this] { game() ? m_play.restart() : m_menu.startSelected(); });
    connect(&m_menus, &Menus::pauseRequested, &m_play, &PlayScreens::togglePause);
    connect(&m_menus, &Menus::endRequested, &m_play, &PlayScreens::endGame);
    connect(&m_menus, &Menus::openReplayRequested, this,
            [this] { m_dialogs.askForReplay([this](const QString& path) { m_replay.watch(path); }); });
}

void MainWindow::connectSoundAndProblems()
{
    connect(&m_flow, &Flow::changed, this, &MainWindow::updateSilence);
    connect(&m_visibility, &Visibility::changed, this, [this](bool hidden) {
        if (hidden) {
            pause();
        }
        updateSilence();
    });
    connect(&m_pageHost, &ui::PageHost::feedbackGiven, this,
            [this](ui::Feedback feedback) { m_audio.playOverPause(ui::soundOf(feedback)); });
    connect(&m_controls, &Controls::commanded, this, [this](ui::Action action) {
        if (action == ui::Action::Mute) {
            m_settings.toggleMute();
        }
    });

    connect(&m_menu, &MenuScreens::refused, &m_dialogs, &Dialogs::warn);
    connect(&m_play, &PlayScreens::problem, &m_notice, &ui::Notice::say);
    connect(&m_replay, &ReplayScreen::refused, &m_dialogs, &Dialogs::warn);
    connect(&m_audio, &Audio::problem, this, [this](const QString& message) {
        // A sound problem is not worth covering a game for, so its notice waits for the menu.
        m_flow.menu->active() ? m_notice.say(message) : m_notice.postpone(message);
    });
    connect(m_flow.menu, &QState::entered, &m_notice, &ui::Notice::showPostponed);
    connect(&m_settings, &Settings::problem, &m_notice, &ui::Notice::say);
    connect(&m_runs, &RunStore::problem, this, [this](const QString& message) {
        // On a side page the player's own rename, export or deletion has failed, and no game is running.
        m_flow.sidePage->active() ? m_dialogs.warn(message) : m_notice.say(message);
    });
    connect(m_flow.menu, &QState::exited, &m_notice, &QWidget::hide);
}

void MainWindow::applyPreferences()
{
    const ui::Preferences& preferences = m_settings.preferences();
    m_translations.use(m_settings.language());
    const float perPercent = preferences.muted ? 0 : 0.01F;
    m_audio.setVolumes(preferences.musicPercent * perPercent, preferences.effectsPercent * perPercent);
    m_pageHost.setAnimated(!preferences.reducedMotion);
    m_controls.setBindings(preferences.keys, preferences.pad);
    m_screen.reword();
    m_play.refresh();
    m_replay.refresh();
}

void MainWindow::startBackgroundParts()
{
    applyPreferences();
    if (const QString problem = m_settings.loadProblem(); !problem.isEmpty()) {
        m_notice.say(problem);
    }
    m_audio.start();
    m_runs.refresh();
    m_controls.startPads();
    setWindowIcon(ui::applicationIcon());
}

void MainWindow::openAsAsked(const Options& options)
{
    if (options.replay) {
        m_replay.watch(*options.replay);
    } else if (options.host) {
        host(options, *options.host);
    } else if (options.invitation) {
        m_online.join(*options.invitation);
    } else if (options.continueNewest) {
        m_play.continueNewest();
    } else if (options.mode && options.demo) {
        const game::Difficulty difficulty = game::describe(*options.mode).demoDifficulty();
        const game::Setup setup = game::withFlags({*options.mode, difficulty}, options.flags);
        m_play.start({.setup = Seeds{options.seed}.seeded(setup), .demo = true});
    } else if (options.mode) {
        m_menu.start(*options.mode);
    }
}

game::ModeId MainWindow::currentMode() const
{
    if (game()) {
        return game()->request().setup.mode;
    }
    return m_flow.watching->active() ? m_replay.mode() : m_menu.selected();
}

void MainWindow::host(const Options& options, const network::Listening& place)
{
    const auto setup = options.mode ? std::optional(m_settings.setup(*options.mode)) : std::nullopt;
    if (const auto failure = m_online.host(place, setup)) {
        QTextStream(stderr) << "space-birds: " << *failure << Qt::endl;
        QApplication::exit(EXIT_FAILURE);
    } else {
        QTextStream(stdout) << m_online.invitation() << Qt::endl;
    }
}

void MainWindow::pause()
{
    m_flow.post(Trigger::Pause);
}

void MainWindow::updateSilence()
{
    m_audio.setSuspended(m_visibility.isHidden() || m_flow.paused->active() || m_flow.replayPaused->active());
}

} // namespace app
