#include "app/network/join_request.h"

#include "app/network/player_name.h"

namespace app::network {

JoinRequest::JoinRequest(QString name, const Key& askerKey, const SessionKeys& keys)
    : m_name(std::move(name)), m_askerKey(askerKey), m_keys(keys)
{
}

std::optional<JoinRequest> JoinRequest::make(const QString& name, const Key& hostKey)
{
    const KeyPair own;
    const auto keys = own.agree(Role::Guest, hostKey);
    return keys ? std::optional(JoinRequest(name, own.publicKey(), *keys)) : std::nullopt;
}

QByteArray JoinRequest::encoded() const
{
    return seal(Kind::Request, m_keys.sending, m_name.toUtf8()) + bytesOf(m_askerKey);
}

std::optional<QByteArray> JoinRequest::readVerdict(QByteArrayView datagram) const
{
    return unseal(Kind::Verdict, m_keys.receiving, datagram);
}

std::optional<JoinRequest> JoinRequest::decode(QByteArrayView datagram, const KeyPair& hostKeys)
{
    constexpr qsizetype keySize = sizeof(Key);
    if (datagram.size() < keySize) {
        return std::nullopt;
    }
    const Key askerKey = keyFrom(datagram.last(keySize)).value_or(Key{});
    const auto keys = hostKeys.agree(Role::Host, askerKey);
    if (!keys) {
        return std::nullopt;
    }
    const auto name = unseal(Kind::Request, keys->receiving, datagram.chopped(keySize));
    return name ? std::optional(JoinRequest(cleanName(QString::fromUtf8(*name)), askerKey, *keys))
                : std::nullopt;
}

QByteArray JoinRequest::verdict(const QByteArray& secret) const
{
    return seal(Kind::Verdict, m_keys.sending, secret);
}

} // namespace app::network
