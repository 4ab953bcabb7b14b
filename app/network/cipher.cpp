#include "app/network/cipher.h"

#include <QtEndian>

#include <sodium.h>

namespace app::network {
namespace {

constexpr qsizetype nonceSize = crypto_aead_xchacha20poly1305_ietf_NPUBBYTES;
constexpr qsizetype tagSize = crypto_aead_xchacha20poly1305_ietf_ABYTES;
constexpr qsizetype serialSize = sizeof(quint32);
static_assert(sizeof(Key) == crypto_aead_xchacha20poly1305_ietf_KEYBYTES);
static_assert(sizeof(Key) == crypto_kx_PUBLICKEYBYTES);

void startSodium()
{
    if (sodium_init() < 0) {
        qFatal("libsodium cannot start");
    }
}

const unsigned char* in(QByteArrayView bytes)
{
    return reinterpret_cast<const unsigned char*>(bytes.data());
}

unsigned char* out(QByteArray& bytes)
{
    return reinterpret_cast<unsigned char*>(bytes.data());
}

/// `header` is the kind and then the start of the nonce, whose rest is zero.
QByteArray nonceIn(const QByteArray& header)
{
    return header.sliced(1).leftJustified(nonceSize, '\0');
}

QByteArray encrypt(const QByteArray& header, const Key& key, QByteArrayView content, QByteArrayView context)
{
    const QByteArray bound = header + context.toByteArray();
    QByteArray sealed(content.size() + tagSize, '\0');
    crypto_aead_xchacha20poly1305_ietf_encrypt(out(sealed), nullptr, in(content), content.size(), in(bound),
                                               bound.size(), nullptr, in(nonceIn(header)), key.data());
    return header + sealed;
}

std::optional<QByteArray> decrypt(qsizetype headerSize, const Key& key, QByteArrayView datagram,
                                  QByteArrayView context)
{
    if (datagram.size() < headerSize + tagSize) {
        return std::nullopt;
    }
    const QByteArray header = datagram.first(headerSize).toByteArray();
    const QByteArray bound = header + context.toByteArray();
    const QByteArrayView sealed = datagram.sliced(headerSize);
    QByteArray content(sealed.size() - tagSize, '\0');
    const int fault =
        crypto_aead_xchacha20poly1305_ietf_decrypt(out(content), nullptr, nullptr, in(sealed), sealed.size(),
                                                   in(bound), bound.size(), in(nonceIn(header)), key.data());
    return fault == 0 ? std::optional(content) : std::nullopt;
}

} // namespace

QByteArray randomBytes(int count)
{
    startSodium();
    QByteArray bytes(count, '\0');
    randombytes_buf(bytes.data(), count);
    return bytes;
}

Key hashOf(QByteArrayView bytes)
{
    startSodium();
    Key hash{};
    crypto_generichash(hash.data(), hash.size(), in(bytes), bytes.size(), nullptr, 0);
    return hash;
}

QByteArray bytesOf(const Key& key)
{
    return QByteArrayView(key).toByteArray();
}

std::optional<Key> keyFrom(QByteArrayView bytes)
{
    Key key{};
    if (bytes.size() != std::ssize(key)) {
        return std::nullopt;
    }
    std::ranges::copy(bytes, key.begin());
    return key;
}

QByteArray seal(Kind kind, const Key& key, QByteArrayView content, QByteArrayView context)
{
    return encrypt(static_cast<char>(kind) + randomBytes(nonceSize), key, content, context);
}

std::optional<QByteArray> unseal(Kind kind, const Key& key, QByteArrayView datagram, QByteArrayView context)
{
    return is(kind, datagram) ? decrypt(1 + nonceSize, key, datagram, context) : std::nullopt;
}

KeyPair::KeyPair()
{
    startSodium();
    crypto_kx_keypair(m_public.data(), m_secret.data());
}

std::optional<SessionKeys> KeyPair::agree(Role own, const Key& theirs, const Key& shared) const
{
    const auto exchange = own == Role::Host ? crypto_kx_server_session_keys : crypto_kx_client_session_keys;
    SessionKeys keys{};
    if (exchange(keys.receiving.data(), keys.sending.data(), m_public.data(), m_secret.data(),
                 theirs.data()) != 0) {
        return std::nullopt;
    }
    return SessionKeys{hashOf(bytesOf(shared) + bytesOf(keys.receiving)),
                       hashOf(bytesOf(shared) + bytesOf(keys.sending))};
}

QByteArray Channel::seal(Kind kind, QByteArrayView content)
{
    // At 60 datagrams a second the serial number, which is the nonce, lasts for two years.
    QByteArray header(1 + serialSize, static_cast<char>(kind));
    qToLittleEndian(++m_sent, header.data() + 1);
    return encrypt(header, m_keys.sending, content, {});
}

std::optional<QByteArray> Channel::unseal(QByteArrayView datagram)
{
    if (datagram.size() < 1 + serialSize) {
        return std::nullopt;
    }
    const auto serial = qFromLittleEndian<quint32>(datagram.data() + 1);
    if (serial <= m_newest && (m_newest - serial >= m_opened.size() || m_opened[m_newest - serial])) {
        return std::nullopt;
    }
    auto content = decrypt(1 + serialSize, m_keys.receiving, datagram, {});
    if (content) {
        if (serial > m_newest) {
            m_opened <<= serial - m_newest;
            m_newest = serial;
        }
        m_opened.set(m_newest - serial);
    }
    return content;
}

} // namespace app::network
