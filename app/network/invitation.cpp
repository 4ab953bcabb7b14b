#include "app/network/invitation.h"

#include "app/network/cipher.h"

#include <QRegularExpression>

namespace app::network {
namespace {

using namespace Qt::StringLiterals;

/// Crockford's Base32, which has no letter that looks like a digit.
constexpr std::string_view alphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr int randomLength = 18; // 90 bits.
constexpr int checkLength = 2;
constexpr int longestPaste = 1000;

QByteArray spelled(QByteArray bytes)
{
    for (char& byte : bytes) {
        byte = alphabet[static_cast<unsigned char>(byte) % alphabet.size()];
    }
    return bytes;
}

/// The last characters tell a slip in copying from a host who does not answer.
QByteArray withCheck(const QByteArray& random)
{
    return random + spelled(bytesOf(hashOf("check " + random)).first(checkLength));
}

std::optional<QByteArray> readSecret(const QString& text)
{
    QByteArray secret = text.toUpper().remove(u'-').left(randomLength + checkLength).toLatin1();
    secret.replace('O', '0').replace('I', '1').replace('L', '1');
    return secret == withCheck(secret.left(randomLength)) && secret.size() > randomLength
               ? std::optional(secret)
               : std::nullopt;
}

QString unbracketed(QString address)
{
    return address.remove(u'[').remove(u']');
}

} // namespace

QString Invitation::text() const
{
    return (address.contains(u':') ? u"[%1]:%2/%3"_s : u"%1:%2/%3"_s)
        .arg(address, QString::number(port), QString::fromLatin1(secret));
}

QByteArray newSecret()
{
    return withCheck(spelled(randomBytes(randomLength)));
}

std::variant<Invitation, InvitationFault> readInvitation(const QString& pasted)
{
    static const QRegularExpression clutter(uR"([\s\p{Z}\p{C}\p{Pi}\p{Pf}"'`„<>*\\])"_s);
    static const QRegularExpression form(uR"((\[[\w:.%-]+\]|[\p{L}\p{N}][\p{L}\p{N}_.-]*):(\d+)/([\w-]*))"_s);
    static const QRegularExpression endsInIpv4(uR"(\d+\.\d+\.\d+\.\d+$)"_s);

    const QString text = pasted.left(longestPaste).normalized(QString::NormalizationForm_KC).toLower();
    const QRegularExpressionMatch parts = form.match(QString(text).remove(clutter));
    if (!parts.hasMatch()) {
        return InvitationFault::NoAddress;
    }
    const quint16 port = parts.captured(2).toUShort();
    if (port == 0) {
        return InvitationFault::BadPort;
    }
    const auto secret = readSecret(parts.captured(3));
    if (!secret) {
        return InvitationFault::BadSecret;
    }
    // Without its spaces, a word before the address has become part of it.
    const QRegularExpressionMatch ipv4 = endsInIpv4.match(parts.captured(1));
    return Invitation{ipv4.hasMatch() ? ipv4.captured() : unbracketed(parts.captured(1)), port, *secret};
}

std::optional<Listening> readListening(const QString& text)
{
    const qsizetype colon = text.lastIndexOf(u':');
    bool valid = false;
    const Listening place{unbracketed(text.left(std::max<qsizetype>(colon, 0))),
                          text.sliced(colon + 1).toUShort(&valid)};
    return valid && (colon < 0 || !place.address.isEmpty()) ? std::optional(place) : std::nullopt;
}

} // namespace app::network
