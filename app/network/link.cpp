#include "app/network/link.h"

namespace app::network {
namespace {

using namespace std::chrono_literals;

constexpr auto keepAliveInterval = 100ms;
constexpr int datagramsAtATime = 64;
constexpr int longestRead = Transport::largestDatagram + 64;
constexpr int farewells = 5; // Several, since the sender will be gone before it learns of a loss.

} // namespace

void readDatagrams(QUdpSocket& socket, const std::function<void(const QNetworkDatagram&)>& read)
{
    for (int count = 0; count < datagramsAtATime && socket.hasPendingDatagrams(); ++count) {
        if (const QNetworkDatagram datagram = socket.receiveDatagram(longestRead);
            datagram.data().size() < longestRead) {
            read(datagram);
        }
    }
}

Link::Link()
{
    connect(&m_socket, &QUdpSocket::readyRead, this, [this] {
        readDatagrams(m_socket, [this](const QNetworkDatagram& datagram) { read(datagram); });
    });
    m_keepAliveTimer.callOnTimeout(this, &Link::keepAlive);
}

Link::~Link()
{
    sayFarewell();
}

void Link::send(const QByteArray& message, Delivery delivery)
{
    if (m_transport) {
        m_transport->send(message, delivery);
    }
}

void Link::close(Parting why)
{
    sayFarewell();
    m_keepAliveTimer.stop();
    m_channel.reset();
    if (m_transport) {
        m_transport->disconnect(this);
        m_transport.reset();
    }
    emit parted(why);
}

std::chrono::milliseconds Link::roundTrip() const
{
    return m_transport ? m_transport->roundTrip() : 0ms;
}

std::chrono::milliseconds Link::silence() const
{
    return isOpen() ? std::chrono::milliseconds(m_sinceHeard.elapsed()) : 0ms;
}

void Link::open(Role role, const Channel& channel, const QNetworkDatagram& last)
{
    m_channel = channel;
    m_newestDatagram = last;
    m_sinceHeard.start();
    m_sinceSent.start();
    m_keepAliveTimer.start(keepAliveInterval);
    m_transport.reset(new Transport(role));
    connect(m_transport.get(), &Transport::datagramReady, this,
            [this](const QByteArray& datagram) { write(Kind::Data, datagram); });
    connect(m_transport.get(), &Transport::connected, this, &Link::connected);
    connect(m_transport.get(), &Transport::received, this, &Link::received);
    if (role == Role::Host) {
        read(last);
    }
}

void Link::read(const QNetworkDatagram& datagram)
{
    const quint32 newestBefore = m_channel ? m_channel->newest() : 0;
    const auto content = m_channel ? m_channel->unseal(datagram.data()) : std::nullopt;
    if (!m_channel || !content) {
        readHandshake(datagram);
        return;
    }
    m_sinceHeard.start();
    if (m_channel->newest() != newestBefore) {
        m_newestDatagram = datagram;
    }
    if (is(Kind::Farewell, datagram.data())) {
        close(Parting::Left);
    } else if (!content->isEmpty()) {
        m_transport->take(*content);
    }
}

void Link::write(Kind kind, const QByteArray& content)
{
    if (m_channel) {
        m_socket.writeDatagram(m_newestDatagram.makeReply(m_channel->seal(kind, content)));
        m_sinceSent.start();
    }
}

void Link::sayFarewell()
{
    for (int count = 0; count < farewells; ++count) {
        write(Kind::Farewell, {});
    }
}

void Link::keepAlive()
{
    if (silence() > m_timeout) {
        close(Parting::Silent);
    } else if (m_sinceSent.hasExpired(keepAliveInterval.count())) {
        write(Kind::Data, {});
    }
}

} // namespace app::network
