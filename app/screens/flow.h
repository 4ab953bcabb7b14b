#pragma once

#include "game/run/result.h"

#include <QStateMachine>

#include <functional>

namespace app {

enum class Trigger : std::uint8_t {
    OpenSetup,
    OpenCredits,
    OpenUnfinished,
    OpenOnline,
    OpenJoin,
    OpenLobby,
    MainMenu,
    Play,
    Watch,
    ToggleOverlay,
    Pause,
    Resume,
    Finish, ///< Leads to the end screen that the outcome calls for, or nowhere if there is none yet.
    OpenSettings,
    OpenHighScores,
    OpenRecords,
    OpenHelp,
    CloseSidePage,
    CountDown, ///< From Paused. Resume ends the countdown.
};

/// The state chart of the screens, drawn in docs/architecture.md. The screens connect to its states.
class Flow : public QObject {
    Q_OBJECT

    QStateMachine m_machine;
    /// Two regions that are active together: the screen, and the side page that may cover it.
    QState* const m_regions = new QState(QState::ParallelStates, &m_machine);
    QState* const m_screens = new QState(m_regions);
    QState* const m_side = new QState(m_regions);
    std::function<bool()> m_hasLobby = [] { return false; };

public:
    explicit Flow(std::function<game::Outcome()> outcome);

    /// While this holds, the way out of a game or a replay leads to the lobby, and only from there to the
    /// title.
    void returnToLobbyWhile(std::function<bool()> hasLobby) { m_hasLobby = std::move(hasLobby); }
    /// Enters Title, and then emits started().
    void start() { m_machine.start(); }
    /// Takes effect once the present frame or event is done. `action` runs between leaving the old state
    /// and entering the new, and not at all where the trigger does not apply.
    void post(Trigger trigger, std::function<void()> action = {});

    QState* const menu = group("MENU", m_screens);
    QState* const title = leaf("Title", menu);
    QState* const setup = leaf("Setup", menu);
    QState* const credits = leaf("Credits", menu);
    QState* const unfinished = leaf("Unfinished", menu);
    QState* const online = leaf("Online", menu);
    QState* const join = leaf("Join", menu);
    QState* const lobby = leaf("Lobby", menu);
    QState* const lobbySetup = leaf("LobbySetup", menu);

    QState* const playing = group("PLAYING", m_screens);
    /// A game is under way. Its music and its clock are two regions, active side by side.
    QState* const underWay = new QState(QState::ParallelStates, playing);
    QState* const music = new QState(underWay);
    QState* const musicFree = new QState(music);
    QState* const musicHeld = new QState(music); ///< By the score overlay, even while Paused hides it.
    QState* const clock = new QState(underWay);
    QState* const live = new QState(clock); ///< The clock runs. Paused comes back to its history.
    QState* const running = leaf("Running", live);
    QState* const scoreOverlay = leaf("ScoreOverlay", live);
    QState* const paused = leaf("Paused", clock);
    QState* const countdown = leaf("Countdown", clock);
    QState* const watching = group("Watching", playing);
    QState* const replayRunning = leaf(nullptr, watching);
    QState* const replayPaused = leaf(nullptr, watching);

    QState* const gameOver = group("GAME_OVER", m_screens);
    QState* const finalScore = leaf("FinalScore", gameOver);
    QState* const playerWins = leaf("PlayerWins", gameOver);
    QState* const cpuWins = leaf("CpuWins", gameOver);

    QState* const noSidePage = new QState(m_side);
    QState* const sidePage = new QState(m_side); ///< Closes whenever the screen under it is left.
    QState* const settings = leaf("Settings", sidePage);
    QState* const highScores = leaf("HighScores", sidePage);
    QState* const records = leaf("Records", sidePage);
    QState* const help = leaf("Help", sidePage);

    /// The state that the player sees: a side page, or else the screen.
    const QState* shown() const;
    /// A game is under way, running or paused.
    bool inGame() const { return underWay->active(); }

signals:
    void started();
    /// A transition is complete, and all that is connected to its states has run.
    void changed();

private:
    void linkSidePages();
    /// A state with a name is logged as it is entered.
    static QState* group(const char* name, QState* parent);
    QState* leaf(const char* name, QState* parent);
};

} // namespace app
