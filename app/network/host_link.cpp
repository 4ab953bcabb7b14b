#include "app/network/host_link.h"

#include <QHostInfo>

namespace app::network {
namespace {

using namespace std::chrono_literals;

constexpr int requestsPerSecond = 30;
constexpr auto askerStaysFor = 3s;

} // namespace

HostLink::HostLink(Reach reach) : m_reach(reach)
{
    m_announcementTimer.callOnTimeout(this, &HostLink::announceAndTidy);
}

std::optional<QString> HostLink::listen(const Listening& place, const QString& name)
{
    const bool everywhere = place.address.isEmpty() && m_reach == Reach::Anywhere;
    QHostAddress address(place.address);
    if (place.address.isEmpty()) {
        address = everywhere ? QHostAddress::Any : QHostAddress::LocalHost;
    } else if (address.isNull() && m_reach == Reach::Anywhere) {
        address = QHostInfo::fromName(place.address).addresses().value(0);
    }
    if (address.isNull() || !allows(m_reach, address)) {
        return tr("This computer cannot use that address");
    }
    if (!socket().bind(address, place.port, QUdpSocket::DontShareAddress)) {
        return socket().errorString();
    }

    const bool wildcard = everywhere || address == QHostAddress::AnyIPv4 || address == QHostAddress::AnyIPv6;
    m_invitation.address = (wildcard ? ownAddress() : address).toString();
    m_invitation.port = socket().localPort();
    if (everywhere) {
        m_name = name;
        m_announcementTimer.start(1s);
        announceAndTidy();
    }
    return std::nullopt;
}

std::optional<QString> HostLink::asker() const
{
    return m_asker ? std::optional(m_asker->request.name()) : std::nullopt;
}

void HostLink::answerAsker(bool accepted)
{
    if (!m_asker) {
        return;
    }
    // The asker repeats the request until the verdict comes.
    if (accepted) {
        m_accepted = m_asker->request.askerKey();
    } else {
        m_refused += m_asker->address;
    }
    m_asker.reset();
    emit askerChanged();
}

void HostLink::readHandshake(const QNetworkDatagram& datagram)
{
    const QByteArray bytes = datagram.data();
    if (is(Kind::Knock, bytes)) {
        if (const auto answer = m_handshake.answer(bytes, isOpen())) {
            socket().writeDatagram(datagram.makeReply(*answer));
        } else if (!isOpen()) {
            emit wrongSecretHeard();
        }
    } else if (isOpen()) {
        return;
    } else if (is(Kind::Request, bytes)) {
        hearRequest(datagram);
    } else if (const auto channel = m_handshake.admit(bytes)) {
        open(Role::Host, *channel, datagram);
    }
}

void HostLink::hearRequest(const QNetworkDatagram& datagram)
{
    if (m_requestsLeft == 0) {
        return;
    }
    --m_requestsLeft;
    const auto request = JoinRequest::decode(datagram.data(), m_requestKeys);
    const QHostAddress from = datagram.senderAddress();
    if (!request || !isOnLocalNetwork(from)) {
        return;
    }
    if (const bool accepted = request->askerKey() == m_accepted; accepted || m_refused.contains(from)) {
        socket().writeDatagram(
            datagram.makeReply(request->verdict(accepted ? m_invitation.secret : QByteArray())));
    } else if (!m_asker) {
        m_asker = Asker{*request, from, QDeadlineTimer(askerStaysFor)};
        emit askerChanged();
    } else if (m_asker->request.askerKey() == request->askerKey()) {
        m_asker->expiry.setRemainingTime(askerStaysFor);
    }
}

void HostLink::announceAndTidy()
{
    m_requestsLeft = requestsPerSecond;
    if (!isOpen()) {
        announce(socket(), {m_name, m_requestKeys.publicKey()});
    }
    if (m_asker && (isOpen() || m_asker->expiry.hasExpired())) {
        m_asker.reset();
        emit askerChanged();
    }
}

} // namespace app::network
