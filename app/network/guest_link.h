#pragma once

#include "app/network/handshake.h"
#include "app/network/invitation.h"
#include "app/network/join_request.h"
#include "app/network/link.h"
#include "app/network/local_games.h"

namespace app::network {

/// Calls on a host, once. It ends in connected() or parted(), neither before the call has returned.
class GuestLink : public Link {
    Q_OBJECT

public:
    explicit GuestLink(Reach reach);

    void join(const Invitation& invitation);
    /// Asks the host of a listed game for the secret, and joins with it.
    void ask(const LocalGame& game, const QString& name);

private:
    std::chrono::milliseconds knockTimeout() const { return timeout() / 3; }
    /// Longer, since a person has to answer.
    std::chrono::milliseconds requestTimeout() const { return 2 * timeout(); }
    void call(QList<QHostAddress> addresses, std::chrono::milliseconds duration);
    void callAgain();
    void readHandshake(const QNetworkDatagram& datagram) override;
    void giveUp(Parting why);

    Reach m_reach;
    QList<QHostAddress> m_addresses; ///< A name may have several. The first to answer is kept.
    quint16 m_port = 0;
    std::optional<JoinRequest> m_request;
    std::optional<GuestHandshake> m_handshake;
    QTimer m_callTimer;
    QDeadlineTimer m_deadline;
};

} // namespace app::network
