#pragma once

#include "app/network/handshake.h"
#include "app/network/invitation.h"
#include "app/network/join_request.h"
#include "app/network/link.h"
#include "app/network/local_games.h"

namespace app::network {

/// Waits for a guest, and for another whenever that one has gone.
class HostLink : public Link {
    Q_OBJECT

public:
    static constexpr quint16 usualPort = 47800;

    explicit HostLink(Reach reach);

    /// Returns the system's reason if it cannot. `name` is what the local network sees.
    std::optional<QString> listen(const Listening& place, const QString& name);
    const Invitation& invitation() const { return m_invitation; }
    /// It listens on every address, so it is announced, and a router could lead a friend to it.
    bool isPublic() const { return m_announcementTimer.isActive(); }

    /// Who on the local network waits for a verdict. There is one at a time.
    std::optional<QString> asker() const;
    void answerAsker(bool accepted);

signals:
    void askerChanged();
    /// Someone has reached this computer, but with another secret.
    void wrongSecretHeard();

private:
    struct Asker {
        JoinRequest request;
        QHostAddress address;
        QDeadlineTimer expiry;
    };

    void readHandshake(const QNetworkDatagram& datagram) override;
    void hearRequest(const QNetworkDatagram& datagram);
    void announceAndTidy();

    Reach m_reach;
    Invitation m_invitation{.secret = newSecret()};
    HostHandshake m_handshake{m_invitation.secret};

    KeyPair m_requestKeys;
    QString m_name;
    QTimer m_announcementTimer;
    int m_requestsLeft = 0; ///< In this second. Each costs a key exchange.
    std::optional<Asker> m_asker;
    std::optional<Key> m_accepted;
    QList<QHostAddress> m_refused; ///< They are not put to the host again.
};

} // namespace app::network
