#pragma once

#include "app/storage/run_store.h"
#include "game/run/playback.h"
#include "game/run/session.h"
#include "ui/device.h"
#include "ui/preferences.h"

namespace app {

namespace network {
class Match;
}

struct GameRequest {
    game::Setup setup;
    bool demo = false;
    /// To race as a ghost. Without one, the ghost is the player's best.
    std::shared_ptr<const Run> friendsRun;
    std::shared_ptr<network::Match> match;          ///< For a game with another computer.
    std::shared_ptr<const game::Session> takenOver; ///< A moment of a replay to play on from.
    std::vector<ui::Device> seating;                ///< By player, if they have chosen.

    /// Whether the game's first result stands. A demo and a replay that was taken over count for nothing.
    bool isPlayedOnce() const;
};

/// The run being played, and its life on disk: it is checkpointed as it goes, recorded when it ends, and
/// kept for Continue if it is destroyed before that. A demo leaves no trace.
class LiveGame : public QObject {
    Q_OBJECT

public:
    LiveGame(GameRequest request, RunStore& runs, const ui::Preferences& preferences);
    /// Takes up the run that RunStore::resume() gave, in the session that Session::resume() made of it.
    LiveGame(const Run& unfinished, game::Session session, RunStore& runs,
             const ui::Preferences& preferences);
    ~LiveGame() override;

    /// `inputs` are by player at this computer. Returns the ticks by which mode() has moved on, which over a
    /// network may be none or two.
    int step(game::Inputs inputs, game::Events& events);
    /// Over a network this takes a round trip, and endedByBoth() follows.
    void end();
    /// Makes way for a new game. A score is recorded as it stands, but a match that is still open counts for
    /// nothing, unless it isPlayedOnce() and play has begun: then it is conceded.
    void replace();
    /// To end or replace it now would lose a match that cannot be played again.
    bool wouldBeConceded() const;
    void checkpoint();

    const GameRequest& request() const { return m_request; }
    network::Match* match() const { return m_request.match.get(); }
    /// How many people play at this computer. Their seats run from firstOwnSeat().
    int ownPlayers() const;
    int firstOwnSeat() const;
    /// Game time over real time.
    double speed() const;
    /// As it is to be shown. Over a network that is ahead of the replay, and partly a guess.
    const game::Mode& mode() const;
    const game::Replay& replay() const { return session().replay(); }
    bool over() const { return replay().result.over(); }
    /// As it was recorded, once it is over.
    const game::RunSummary& summary() const { return m_summary; }
    const game::Mode* ghost() const { return m_ghost ? &m_ghost->mode() : nullptr; }
    /// Who sits where. A seat without a name has an empty one, or none.
    std::vector<std::string> seatNames() const;
    /// The milestones and medals that this game was the first to reach.
    const game::Progress& newlyReached() const { return m_newlyReached; }
    /// What the ghost's whole run scored.
    std::optional<std::int64_t> ghostScore() const
    {
        return m_ghost ? std::optional(m_ghost->replay().result.score) : std::nullopt;
    }
    /// The best stored score of its category, or 0.
    std::int64_t best() const { return m_best; }

signals:
    void medalEarned();
    void problem(const QString& message);
    void endedByBoth();

private:
    const game::Session& session() const;
    int stepWithFriend(const game::Inputs& inputs, game::Events& events);
    void applyAssists(game::Inputs& inputs);
    void storeMilestones(const game::Events& events);
    void watchBestScore();
    void startGhost();
    void findBestAttempt();
    void moveGhost();
    void record();
    Run snapshot() const;

    GameRequest m_request;
    RunStore& m_runs;
    const ui::Preferences& m_preferences;
    game::Session m_session; ///< Unused online, where the match has the session.
    game::Assists m_assists;
    game::RunSummary m_summary;
    std::int64_t m_best = 0;
    game::Progress m_newlyReached;
    bool m_stored; ///< False for a demo, and once it is abandoned.
    std::unique_ptr<game::Playback> m_ghost;
    QString m_friendsRunName;
    std::string m_bestAttemptPath;
};

} // namespace app
