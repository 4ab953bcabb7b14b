#pragma once

#include "app/network/cipher.h"

#include <QString>

namespace app::network {

/// Someone without the secret asks to join a listed game, and the host gives it or refuses.
class JoinRequest {
public:
    /// The asker's side.
    static std::optional<JoinRequest> make(const QString& name, const Key& hostKey);
    QByteArray encoded() const;
    /// The secret, which is empty for a refusal. Nothing if the datagram is not the verdict on this request.
    std::optional<QByteArray> readVerdict(QByteArrayView datagram) const;

    /// The host's side.
    static std::optional<JoinRequest> decode(QByteArrayView datagram, const KeyPair& hostKeys);
    QByteArray verdict(const QByteArray& secret) const;

    const QString& name() const { return m_name; }
    const Key& askerKey() const { return m_askerKey; }

private:
    JoinRequest(QString name, const Key& askerKey, const SessionKeys& keys);

    QString m_name;
    Key m_askerKey;
    SessionKeys m_keys;
};

} // namespace app::network
