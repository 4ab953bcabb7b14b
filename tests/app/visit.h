#pragma once

#include "app/window/main_window.h"

#include <QAbstractButton>
#include <QApplication>
#include <QTemporaryDir>
#include <QTest>

namespace visit {

/// No pig touches a Classic bird that sits still for 41 seconds.
inline constexpr std::uint32_t quietSeed = 296128;

/// Empty folders for the game's files, and no sound server, for as long as it exists.
class Home {
public:
    Home();

    /// Stores a run for Continue to find.
    void leaveUnfinished(const game::Replay& replay, game::Assists assists = {}) const;
    /// What is in "runs" or "unfinished", the oldest first.
    game::RunSummaries runs(const char* folder = "runs") const;

    QTemporaryDir folder;
};

/// The real main window, driven through its QWindow as the window system would drive it.
class Visit : public app::MainWindow {
public:
    explicit Visit(const app::Options& options = {.seed = quietSeed});

    using MainWindow::controls;
    using MainWindow::flow;
    using MainWindow::gameScreen;
    using MainWindow::online;
    using MainWindow::runs;
    using MainWindow::settings;

    /// The innermost active state, once all that is pending has taken effect.
    QByteArray state() const;
    QWidget* view() const { return gameScreen().view(); }
    /// Every line of text in the view, drawn or in a widget.
    QStringList texts() const;
    bool says(const char* words) const { return texts().join(u'\n').contains(QString::fromUtf8(words)); }
    QAction* action(const char* text) const;
    int ticks() const { return game()->replay().ticks(); }
    game::Input lastInput(int player = 0) const { return game()->replay().tracks[player].at(ticks() - 1); }
    /// Whether any tick so far had this button.
    bool everHeld(game::InputButton button) const;

    QPoint pointOf(game::Vec2 place) const;
    /// The middle of the visible button with this text, which is scrolled into sight.
    QPoint pointOf(const char* buttonText) const;

    void tap(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void hold(Qt::Key key, bool down = true);
    /// A key event as a real keyboard gives it, with a position.
    void stroke(QEvent::Type type, int key, quint32 position, bool repeated = false);
    void click(QPoint point, Qt::MouseButton button = Qt::LeftButton);
    void press(const char* buttonText) { click(pointOf(buttonText)); }

    void touch(QPoint point);
    void waitTicks(int count = 2) const;
    /// Until the runs are written and listed, and a replay that was asked for has been read.
    void awaitDisk();
    /// Takes up the run that Home::leaveUnfinished() stored, and lets it play on.
    void continueRun();
    void setPreference(const std::function<void(ui::Preferences&)>& change);

    static QPointingDevice* touchScreen();
};

/// A whole game, with the computer in the first player's seat, or nobody.
game::Replay playedOut(const game::Setup& setup, bool played);
/// The same, up to a few ticks before it ends.
game::Replay nearlyOver(const game::Setup& setup, bool played);

void settle();

} // namespace visit
