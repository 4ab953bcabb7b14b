#pragma once

#include "app/platform/screen_saver.h"
#include "app/screens/game_loop.h"
#include "app/screens/live_game.h"
#include "app/screens/presenter.h"
#include "app/screens/seeds.h"
#include "ui/pages/countdown_page.h"
#include "ui/pages/pause_page.h"
#include "ui/view/play_buttons.h"

namespace app {

class Controls;
class Flow;

/// Running, ScoreOverlay and Paused: the game from its first tick to its last.
class PlayScreens : public QObject {
    Q_OBJECT

public:
    PlayScreens(Flow& flow, QWidget& view, Presenter& presenter, Controls& controls, RunStore& runs,
                const ui::Preferences& preferences, Seeds seeds);

    /// Starts a game in the place of any that is under way.
    void start(const GameRequest& request);
    /// The same kind of game again.
    void restart();
    /// Takes the second choice on a results page, such as Retry Stage or Next Drill.
    void goOnward();
    /// An unfinished run, paused where it was left.
    void continueRun(const QString& path);
    void continueNewest();
    /// Ends and records an unfinished run where it was left, without showing it.
    void concedeRun(const QString& path);
    /// Plays on from a tick of a replay, or from five seconds before its end if that is sooner.
    void takeOver(const game::Replay& replay, int tick);
    void endGame();
    void togglePause();
    /// After a countdown, if the mode has one.
    void resume();
    /// Pauses because the player's attention has gone elsewhere. A demo needs none, and a friend on
    /// another computer should not be stopped by a glance at a chat.
    void interrupt();
    void checkpoint();
    /// Draws a paused game again, as after a change of the settings.
    void refresh();

    /// The game under way or just ended. Null while a menu or a replay is shown.
    const LiveGame* game() const { return m_game.get(); }

signals:
    void presented(const app::LiveGame& game);
    void problem(const QString& message);
    /// The player must agree before `concede` is called.
    void aboutToConcede(const std::function<void()>& concede);
    /// After a game with another computer, which has to agree.
    void rematchRequested(const game::Setup& again);

private:
    /// The checkpoint of a game that isPlayedOnce() and has already begun, if there is one.
    std::optional<QString> unfinishedAttemptAt(const game::Setup& setup);
    /// Runs `action` at once, unless the player has to agree first.
    void askIfConceding(const std::function<void()>& action);
    void startAgain(const std::function<game::Setup(game::Setup)>& next);
    void handleCommand(ui::Action action);
    void adopt(std::unique_ptr<LiveGame> game);
    void setLive(bool live);
    void playFrame(int ticks, float tickFraction);
    void playTick();
    void present(float tickFraction = 1, ui::Timing timing = ui::Timing::Soon);

    void showPausePage();
    void showCountdown();

    Flow& m_flow;
    QWidget& m_view;
    Presenter& m_presenter;
    Controls& m_controls;
    RunStore& m_runs;
    const ui::Preferences& m_preferences;
    Seeds m_seeds;
    GameLoop m_loop;
    std::unique_ptr<LiveGame> m_game;
    bool m_standingStill = false; ///< The last tick had to wait for the other computer.

    std::optional<platform::ScreenSaverBlock> m_keepAwake;
    ui::PlayButtons m_buttons;

    std::optional<ui::PausePage> m_pausePage;
    std::optional<ui::CountdownPage> m_countdown;
};

} // namespace app
