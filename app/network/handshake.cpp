#include "app/network/handshake.h"

namespace app::network {
namespace {

constexpr std::size_t mostCallers = 4;

Key keyOf(const QByteArray& secret)
{
    return hashOf("Space Birds invitation " + secret);
}

} // namespace

GuestHandshake::GuestHandshake(const QByteArray& secret) : m_secret(keyOf(secret)) {}

QByteArray GuestHandshake::knock() const
{
    return seal(Kind::Knock, m_secret, m_keys.publicKey());
}

GuestHandshake::Outcome GuestHandshake::hear(QByteArrayView datagram) const
{
    const auto answer = unseal(Kind::Answer, m_secret, datagram, m_keys.publicKey());
    if (!answer) {
        return {};
    }
    const auto hostKey = keyFrom(*answer);
    if (!hostKey) {
        return GameIsFull{};
    }
    const auto keys = m_keys.agree(Role::Guest, *hostKey, m_secret);
    return keys ? Outcome(Channel(*keys)) : Outcome();
}

HostHandshake::HostHandshake(const QByteArray& secret) : m_secret(keyOf(secret)) {}

std::optional<QByteArray> HostHandshake::answer(QByteArrayView knock, bool full)
{
    const auto guestKey = keyFrom(unseal(Kind::Knock, m_secret, knock).value_or(QByteArray()));
    if (!guestKey || m_usedKeys.contains(*guestKey)) {
        return std::nullopt;
    }
    if (full) {
        return seal(Kind::Answer, m_secret, {}, *guestKey);
    }
    if (const auto known = std::ranges::find(m_callers, *guestKey, &Caller::key); known != m_callers.end()) {
        return known->answer;
    }

    const KeyPair own;
    const auto keys = own.agree(Role::Host, *guestKey, m_secret);
    if (!keys) {
        return std::nullopt;
    }
    if (m_callers.size() == mostCallers) {
        m_usedKeys.insert(m_callers.front().key);
        m_callers.pop_front();
    }
    m_callers.push_back(
        {*guestKey, seal(Kind::Answer, m_secret, own.publicKey(), *guestKey), Channel(*keys)});
    return m_callers.back().answer;
}

std::optional<Channel> HostHandshake::admit(QByteArrayView datagram)
{
    const auto caller = std::ranges::find_if(m_callers, [&](const Caller& waiting) {
        return Channel(waiting.channel).unseal(datagram).has_value();
    });
    if (caller == m_callers.end()) {
        return std::nullopt;
    }
    const Channel channel = caller->channel;
    m_usedKeys.insert(caller->key);
    m_callers.erase(caller);
    return channel;
}

} // namespace app::network
