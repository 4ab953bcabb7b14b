#pragma once

#include "app/storage/run_store.h"
#include "game/run/playback.h"
#include "game/run/session.h"
#include "ui/preferences.h"

namespace app {

struct GameRequest {
    game::Setup setup;
    bool demo = false;
    QString ghostPath; ///< A friend's Daily run. Without one, the ghost is the player's best.
};

/// The run being played, and its life on disk: it is checkpointed as it goes, recorded when it ends, and
/// kept for Continue if it is destroyed before that. A demo leaves no trace.
class LiveGame : public QObject {
    Q_OBJECT

public:
    LiveGame(const GameRequest& request, RunStore& runs, const ui::Preferences& preferences);
    /// Takes up the run that RunStore::resume() gave.
    LiveGame(const Run& unfinished, RunStore& runs, const ui::Preferences& preferences);
    ~LiveGame() override;

    void step(game::Inputs inputs, game::Events& events);
    void end();
    void checkpoint();

    const GameRequest& request() const { return m_request; }
    const game::Mode& mode() const { return m_session.mode(); }
    const game::Replay& replay() const { return m_session.replay(); }
    bool over() const { return replay().result.over(); }
    bool newBest() const { return m_newBest; }
    /// Where a bird was last hit.
    std::optional<game::Vec2> lastHit() const { return m_lastHit; }
    const game::Playback* ghost() const { return m_ghost.get(); }

private:
    void applyAssists(game::Inputs& inputs);
    void note(const game::Events& events);
    void watchForGhost();
    void findGhost();
    void record();
    Run snapshot() const;

    GameRequest m_request;
    RunStore& m_runs;
    const ui::Preferences& m_preferences;
    game::Session m_session;
    ui::Assists m_assists;
    std::unique_ptr<game::Playback> m_ghost;
    QString m_ghostPath;
    std::optional<game::Vec2> m_lastHit;
    bool m_newBest = false;
};

/// The best stored attempt at a Daily run, unassisted if there is one.
std::optional<ui::RunSummary> bestAttempt(const RunStore& runs, const game::Setup& setup);

} // namespace app
