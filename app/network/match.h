#pragma once

#include "app/network/messages.h"
#include "app/network/transport.h"

#include <QElapsedTimer>

namespace app::network {

/// A game with the other computer: the rollback, and the reports that keep it fed.
class Match : public QObject {
    Q_OBJECT

public:
    enum class Break : std::uint8_t { FriendLeft, LinkLost, Diverged };

    Match(Start start, Role role, QStringList seatNames);
    /// Tells the other side, if the game is not over.
    ~Match() override;

    const game::Rollback& rollback() const { return m_rollback; }
    const Start& start() const { return m_start; }
    /// Of the seats that people have.
    const QStringList& seatNames() const { return m_seatNames; }
    /// The people at this computer have ownPlayers() seats, from this one on.
    int firstOwnSeat() const { return m_role == Role::Host ? 0 : m_start.hostPlayers; }
    int ownPlayers() const;

    /// `inputs` are by player at this computer.
    void step(const game::Inputs& inputs, game::Events& events);
    void setPaused(bool paused);
    void end();

    void receive(const game::Report& report);
    /// Stops the game where it stands, unless what has arrived is enough to finish it.
    void breakOff(Break why);

signals:
    void messageReady(const QByteArray& message, app::network::Delivery delivery);
    /// By the other side.
    void pausedChanged(bool paused);
    void finished();
    void brokenOff(app::network::Match::Break why);

private:
    void sendHeartbeat();
    /// Confirms what has arrived while no ticks are being played.
    void catchUpSilently();
    void stopIfOver();
    void sendReport();

    Start m_start;
    Role m_role;
    QStringList m_seatNames;
    game::Rollback m_rollback;
    bool m_stopped = false;
    QTimer m_heartbeat; ///< Keeps reports going while no ticks are played.
    QElapsedTimer m_sinceReport;
    double m_byteBudget = 0; ///< A report is sent unless this is below zero.
};

} // namespace app::network
