#pragma once

#include <QString>

#include <optional>
#include <variant>

namespace app::network {

/// Where a game is, and the secret that lets a friend in: ADDRESS:PORT/SECRET.
struct Invitation {
    QString address; ///< A name, or an IPv4 or IPv6 address.
    quint16 port = 0;
    QByteArray secret;

    QString text() const;
    friend bool operator==(const Invitation&, const Invitation&) = default;
};

enum class InvitationFault : std::uint8_t { NoAddress, BadPort, BadSecret };

QByteArray newSecret();
/// Forgives what chat programs do: spaces, line breaks, quotes, letter case, and words around it.
std::variant<Invitation, InvitationFault> readInvitation(const QString& pasted);

/// Where a host listens.
struct Listening {
    QString address; ///< Empty for every address, and then the game is announced on the local network.
    quint16 port = 0;
};

/// Reads [ADDRESS:]PORT.
std::optional<Listening> readListening(const QString& text);

} // namespace app::network
