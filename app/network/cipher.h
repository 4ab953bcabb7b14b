#pragma once

#include <QByteArray>

#include <array>
#include <bitset>
#include <optional>

/// All the cryptography, which is libsodium's.
namespace app::network {

using Key = std::array<unsigned char, 32>;

/// The first byte of a datagram. It is authenticated with the rest, so no kind can pass for another.
enum class Kind : char {
    Knock = 'K',  ///< A guest's key, sealed with the secret.
    Answer = 'A', ///< The host's key, sealed with the secret. Empty if the game is full.
    Data = 'D',   ///< One of ENet's datagrams, or nothing, to show that the link is alive.
    Farewell = 'F',
    Announcement = 'N', ///< A game on the local network. It alone is not sealed.
    Request = 'R',      ///< Someone on the local network asks to join.
    Verdict = 'V',      ///< The secret, or nothing for a refusal.
};

inline bool is(Kind kind, QByteArrayView datagram)
{
    return datagram.startsWith(static_cast<char>(kind));
}

QByteArray randomBytes(int count);
Key hashOf(QByteArrayView bytes);
QByteArray bytesOf(const Key& key);
/// Nothing, unless there are exactly as many bytes as a key has.
std::optional<Key> keyFrom(QByteArrayView bytes);

/// A datagram that stands alone. It opens only with the same key and the same `context`.
QByteArray seal(Kind kind, const Key& key, QByteArrayView content, QByteArrayView context = {});
std::optional<QByteArray> unseal(Kind kind, const Key& key, QByteArrayView datagram,
                                 QByteArrayView context = {});

enum class Role : std::uint8_t { Host, Guest };

struct SessionKeys {
    Key receiving;
    Key sending;
};

/// One side of a key exchange, made afresh for each meeting.
class KeyPair {
public:
    KeyPair();

    const Key& publicKey() const { return m_public; }
    /// Both sides get matching keys if they mix in the same `shared` one. A key that is unfit gives nothing.
    std::optional<SessionKeys> agree(Role own, const Key& theirs, const Key& shared = {}) const;

private:
    Key m_public{};
    Key m_secret{};
};

/// Seals a series of datagrams, and opens each of the other side's at most once.
class Channel {
public:
    explicit Channel(const SessionKeys& keys) : m_keys(keys) {}

    QByteArray seal(Kind kind, QByteArrayView content);
    std::optional<QByteArray> unseal(QByteArrayView datagram);
    /// The highest serial number that has been opened.
    quint32 newest() const { return m_newest; }

private:
    SessionKeys m_keys;
    quint32 m_sent = 0;
    quint32 m_newest = 0;
    std::bitset<256> m_opened; ///< Bit n is for the serial number m_newest - n.
};

} // namespace app::network
