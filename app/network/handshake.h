#pragma once

#include "app/network/cipher.h"

#include <deque>
#include <set>
#include <variant>

/// How two who know a secret come to share a Channel. There are no sockets here.
namespace app::network {

class GuestHandshake {
public:
    struct GameIsFull {};
    using Outcome = std::variant<std::monostate, Channel, GameIsFull>;

    explicit GuestHandshake(const QByteArray& secret);

    QByteArray knock() const;
    /// Nothing, unless the datagram is the host's answer to this guest.
    Outcome hear(QByteArrayView datagram) const;

private:
    Key m_secret;
    KeyPair m_keys;
};

/// Anyone can repeat a knock that they overheard, so a guest is in only with the first
/// datagram that is sealed with the new keys.
class HostHandshake {
public:
    explicit HostHandshake(const QByteArray& secret);

    /// Nothing, unless the knock was made with the secret.
    std::optional<QByteArray> answer(QByteArrayView knock, bool full);
    /// The channel of the guest who sealed this datagram, which it has not yet opened.
    std::optional<Channel> admit(QByteArrayView datagram);

private:
    struct Caller {
        Key key;
        QByteArray answer;
        Channel channel;
    };

    Key m_secret;
    std::deque<Caller> m_callers;
    std::set<Key> m_usedKeys; ///< Of callers who are no longer waiting. Their knocks are ignored.
};

} // namespace app::network
