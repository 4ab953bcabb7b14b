#pragma once

#include "game/run/result.h"

#include <QStateMachine>

#include <functional>

namespace app {

enum class Trigger : std::uint8_t {
    OpenSetup,
    OpenCredits,
    MainMenu,
    Play,
    Watch,
    ToggleOverlay,
    Pause,
    Resume,
    Finish, ///< Leads to the end screen that the outcome calls for, or nowhere if there is none yet.
};

/// The state chart of the screens, drawn in docs/architecture.md. Others act on its states' signals.
class Flow : public QObject {
    Q_OBJECT

    QStateMachine m_machine;

public:
    explicit Flow(std::function<game::Outcome()> outcome);

    /// Enters Title, and then emits started().
    void start() { m_machine.start(); }
    /// Takes effect once the present frame or event is done. `action` runs between leaving the old state
    /// and entering the new, and not at all where the trigger does not apply.
    void post(Trigger trigger, std::function<void()> action = {});

    QState* const menu = group("MENU", &m_machine);
    QState* const title = leaf("Title", menu);
    QState* const setup = leaf("Setup", menu);
    QState* const credits = leaf("Credits", menu);

    QState* const playing = group("PLAYING", &m_machine);
    QState* const live = new QState(playing); ///< The clock runs. Paused comes back to its history.
    QState* const running = leaf("Running", live);
    QState* const scoreOverlay = leaf("ScoreOverlay", live);
    QState* const paused = leaf("Paused", playing);
    QState* const watching = leaf("Watching", playing);

    QState* const gameOver = group("GAME_OVER", &m_machine);
    QState* const finalScore = leaf("FinalScore", gameOver);
    QState* const playerWins = leaf("PlayerWins", gameOver);
    QState* const cpuWins = leaf("CpuWins", gameOver);

    /// A game is under way, running or paused.
    bool inGame() const { return live->active() || paused->active(); }

signals:
    void started();
    /// A transition is complete, and all that answers its states has run.
    void changed();

private:
    static QState* group(const char* name, QState* parent);
    QState* leaf(const char* name, QState* parent);
};

} // namespace app
