#include "app/window/menus.h"

#include "app/settings.h"
#include "app/window/dialogs.h"

#include <QActionGroup>
#include <QEvent>
#include <QMainWindow>
#include <QMenuBar>

namespace app {

Menus::Menus(QMainWindow& window, Flow& flow, Settings& settings, Dialogs& dialogs)
    : m_window(window), m_flow(flow), m_settings(settings)
{
    addGameMenu();
    addSettingsMenu();
    QMenu* help = addMenu(window.menuBar(), QT_TR_NOOP("&Help"));
    add(help, QT_TR_NOOP("&How to Play"), Qt::Key_F1, [this] { openSidePage(Trigger::OpenHelp); });
    add(help, QT_TR_NOOP("&About"), QKeySequence(), [&dialogs] { dialogs.showAbout(); });

    window.installEventFilter(this);
    window.menuBar()->installEventFilter(this);
    connect(&m_flow, &Flow::changed, this, &Menus::refresh);
    connect(&m_settings, &Settings::changed, this, &Menus::refresh);
    refresh();
}

bool Menus::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == &m_window &&
        (event->type() == QEvent::LanguageChange || event->type() == QEvent::WindowStateChange)) {
        refresh();
    } else if (watched != &m_window && event->type() == QEvent::FocusIn) {
        emit opening();
    }
    return false;
}

void Menus::addGameMenu()
{
    Flow& flow = m_flow;
    QMenu* menu = addMenu(m_window.menuBar(), QT_TR_NOOP("&Game"));
    add(menu, QT_TR_NOOP("&New"), Qt::CTRL | Qt::Key_N, [this] { emit newRequested(); });
    QAction* pause = add(menu, QT_TR_NOOP("&Pause"), ui::Action::Pause, [this] { emit pauseRequested(); });
    enableWhen(pause, [&flow] { return flow.inGame() && !flow.sidePage->active(); });
    checkWhen(pause, [&flow] { return flow.paused->active(); });
    enableWhen(add(menu, QT_TR_NOOP("&End Game"), Qt::CTRL | Qt::Key_End, [this] { emit endRequested(); }),
               [&flow] { return flow.inGame(); });
    enableWhen(add(menu, QT_TR_NOOP("&Main Menu"), QKeySequence(), [&flow] { flow.post(Trigger::MainMenu); }),
               [&flow] { return flow.shown() != flow.title; });
    menu->addSeparator();
    add(menu, QT_TR_NOOP("&High Scores"), Qt::CTRL | Qt::Key_H,
        [this] { openSidePage(Trigger::OpenHighScores); });
    add(menu, QT_TR_NOOP("Me&dals and Statistics"), QKeySequence(),
        [this] { openSidePage(Trigger::OpenRecords); });
    add(menu, QT_TR_NOOP("&Open Replay…"), Qt::CTRL | Qt::Key_O, [this] { emit openReplayRequested(); });
    menu->addSeparator();
    add(menu, QT_TR_NOOP("&Quit"), Qt::CTRL | Qt::Key_Q, [this] { m_window.close(); });
}

void Menus::addSettingsMenu()
{
    Settings& settings = m_settings;
    QMenu* menu = addMenu(m_window.menuBar(), QT_TR_NOOP("&Settings"));
    addLanguageMenu(menu);
    checkWhen(add(menu, QT_TR_NOOP("&Mute"), ui::Action::Mute, [&settings] { settings.toggleMute(); }),
              [&settings] { return settings.preferences().muted; });
    QAction* fullScreen = add(menu, QT_TR_NOOP("&Full Screen"), QKeySequence(), [this] {
        m_window.setWindowState(m_window.windowState() ^ Qt::WindowFullScreen);
    });
    fullScreen->setShortcuts({Qt::Key_F11, Qt::ALT | Qt::Key_Return, Qt::ALT | Qt::Key_Enter});
    checkWhen(fullScreen, [this] { return m_window.isFullScreen(); });
    menu->addSeparator();
    add(menu, QT_TR_NOOP("&All Settings…"), Qt::CTRL | Qt::Key_Comma,
        [this] { openSidePage(Trigger::OpenSettings); });
}

void Menus::addLanguageMenu(QMenu* settings)
{
    QMenu* menu = addMenu(settings, QT_TR_NOOP("&Language"));
    auto* group = new QActionGroup(menu);
    const auto addLanguage = [&](const char* text, ui::Language language) {
        QAction* action = group->addAction(
            add(menu, text, QKeySequence(), [this, language] { m_settings.setLanguage(language); }));
        checkWhen(action, [this, language] { return m_settings.language() == language; });
    };
    addLanguage(QT_TR_NOOP("The &System's"), ui::Language::System);
    addLanguage(QT_TR_NOOP("E&nglish"), ui::Language::English);
    addLanguage(QT_TR_NOOP("&Español"), ui::Language::Spanish);
}

void Menus::openSidePage(Trigger trigger)
{
    emit opening();
    m_flow.post(trigger);
}

template <typename Parent>
QMenu* Menus::addMenu(Parent* parent, const char* title)
{
    QMenu* menu = parent->addMenu(QString());
    connect(menu, &QMenu::aboutToShow, this, &Menus::opening);
    m_refreshers.emplace_back([menu, title] { menu->setTitle(tr(title)); });
    return menu;
}

QAction* Menus::add(QMenu* menu, const char* text, const QKeySequence& shortcut,
                    const std::function<void()>& run)
{
    QAction* action = menu->addAction(QString(), shortcut, this, run);
    action->setAutoRepeat(false);
    // On the window too, so that the shortcut works while the menu bar is hidden.
    m_window.addAction(action);
    m_refreshers.emplace_back([action, text] { action->setText(tr(text)); });
    return action;
}

QAction* Menus::add(QMenu* menu, const char* text, ui::Action key, const std::function<void()>& run)
{
    QAction* action = menu->addAction(QString(), this, run);
    m_refreshers.emplace_back([this, action, text, key] {
        action->setText(tr(text) + u'\t' + m_settings.preferences().keys[key].name());
    });
    return action;
}

void Menus::enableWhen(QAction* action, std::function<bool()> applies)
{
    m_refreshers.emplace_back([action, applies = std::move(applies)] { action->setEnabled(applies()); });
}

void Menus::checkWhen(QAction* action, std::function<bool()> on)
{
    action->setCheckable(true);
    m_refreshers.emplace_back([action, on = std::move(on)] { action->setChecked(on()); });
}

void Menus::refresh()
{
    for (const auto& refresher : m_refreshers) {
        refresher();
    }
}

} // namespace app
