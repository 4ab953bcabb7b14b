#include "app/network/guest_link.h"

#include <QHostInfo>

namespace app::network {
namespace {

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

constexpr auto callInterval = 250ms;

/// Loopback, link-local, a private range, or a provider's shared one.
bool worksOnlyNearby(const QHostAddress& address)
{
    const QStringList ranges{u"10.0.0.0/8"_s, u"172.16.0.0/12"_s, u"192.168.0.0/16"_s, u"100.64.0.0/10"_s,
                             u"fc00::/7"_s};
    return !address.isGlobal() || std::ranges::any_of(ranges, [&](const QString& range) {
        return address.isInSubnet(QHostAddress::parseSubnet(range));
    });
}

} // namespace

GuestLink::GuestLink(Reach reach) : m_reach(reach)
{
    m_callTimer.callOnTimeout(this, &GuestLink::callAgain);
}

void GuestLink::join(const Invitation& invitation)
{
    m_port = invitation.port;
    m_handshake.emplace(invitation.secret);
    if (const QHostAddress address(invitation.address); !address.isNull() || m_reach == Reach::Loopback) {
        QTimer::singleShot(0, this, [=, this] { call({address}, knockTimeout()); });
        return;
    }
    QHostInfo::lookupHost(invitation.address, this, [=, this](const QHostInfo& found) {
        found.addresses().isEmpty() ? giveUp(Parting::UnknownName) : call(found.addresses(), knockTimeout());
    });
}

void GuestLink::ask(const LocalGame& game, const QString& name)
{
    m_port = game.port;
    m_request = JoinRequest::make(name, game.announcement.key);
    QTimer::singleShot(0, this, [=, this] { call({game.address}, requestTimeout()); });
}

void GuestLink::call(QList<QHostAddress> addresses, std::chrono::milliseconds duration)
{
    addresses.removeIf([this](const QHostAddress& address) { return !allows(m_reach, address); });
    if (addresses.isEmpty()) {
        giveUp(Parting::OutOfReach);
        return;
    }
    m_addresses = addresses;
    // To call this computer there is no need to listen beyond it.
    const QHostAddress loopback = addresses.front().protocol() == QHostAddress::IPv6Protocol
                                      ? QHostAddress::LocalHostIPv6
                                      : QHostAddress::LocalHost;
    socket().bind(addresses.size() == 1 && addresses.front().isLoopback() ? loopback : QHostAddress::Any);
    m_deadline.setRemainingTime(duration);
    m_callTimer.start(callInterval);
    callAgain();
}

void GuestLink::callAgain()
{
    if (m_deadline.hasExpired()) {
        giveUp(worksOnlyNearby(m_addresses.front()) ? Parting::NoAnswerNear : Parting::NoAnswerFar);
        return;
    }
    for (const QHostAddress& address : std::as_const(m_addresses)) {
        if (m_handshake) {
            socket().writeDatagram(m_handshake->knock(), address, m_port);
        } else if (m_request) {
            socket().writeDatagram(m_request->encoded(), address, m_port);
        }
    }
}

void GuestLink::readHandshake(const QNetworkDatagram& datagram)
{
    if (!m_callTimer.isActive()) {
        return;
    }
    if (m_handshake) {
        const GuestHandshake::Outcome outcome = m_handshake->hear(datagram.data());
        if (const auto* channel = std::get_if<Channel>(&outcome)) {
            m_callTimer.stop();
            open(Role::Guest, *channel, datagram);
        } else if (std::holds_alternative<GuestHandshake::GameIsFull>(outcome)) {
            giveUp(Parting::Full);
        }
    } else if (const auto secret = m_request ? m_request->readVerdict(datagram.data()) : std::nullopt) {
        if (secret->isEmpty()) {
            giveUp(Parting::Refused);
        } else {
            m_handshake.emplace(*secret);
            m_deadline.setRemainingTime(knockTimeout());
            callAgain();
        }
    }
}

void GuestLink::giveUp(Parting why)
{
    m_callTimer.stop();
    close(why);
}

} // namespace app::network
