#include "app/network/transport.h"

#include <QNetworkDatagram>

#include <enet/enet.h>

namespace app::network {
namespace {

using namespace std::chrono_literals;

constexpr int channelCount = 2;
constexpr enet_uint32 anHour = 3'600'000;

ENetAddress loopback(quint16 port)
{
    return {ENET_HOST_TO_NET_32(QHostAddress(QHostAddress::LocalHost).toIPv4Address()), port};
}

} // namespace

struct Transport::Enet {
    Enet()
    {
        enet_initialize();
        const ENetAddress anyPort = loopback(ENET_PORT_ANY);
        host = enet_host_create(&anyPort, 1, channelCount, 0, 0);
    }
    Enet(const Enet&) = delete;
    ~Enet()
    {
        enet_host_destroy(host);
        enet_deinitialize();
    }

    ENetHost* host = nullptr; ///< Null without a loopback interface. Then nothing ever connects.
    ENetPeer* peer = nullptr;
};

Transport::Transport(Role role) : m_enet(std::make_unique<Enet>())
{
    ENetHost* host = m_enet->host;
    if (!host) {
        return;
    }
    host->mtu = largestDatagram;
    host->maximumPacketSize = largestMessage;
    host->maximumWaitingData = std::size_t{16} * largestMessage;

    // Each socket is connected to the other, so that no other program can write to either.
    m_relay.bind(QHostAddress::LocalHost);
    m_relay.connectToHost(QHostAddress::LocalHost, host->address.port);
    const ENetAddress relay = loopback(m_relay.localPort());
    enet_socket_connect(host->socket, &relay);
    if (role == Role::Guest) {
        enet_host_connect(host, &relay, channelCount, 0);
    }

    connect(&m_relay, &QUdpSocket::readyRead, this, &Transport::emitDatagrams);
    connect(&m_arrivals, &QSocketNotifier::activated, this, &Transport::service);
    m_arrivals.setSocket(static_cast<qintptr>(host->socket));
    m_arrivals.setEnabled(true);
    m_resendTimer.callOnTimeout(this, &Transport::service);
    m_resendTimer.start(50ms);
}

Transport::~Transport() = default;

void Transport::send(const QByteArray& message, Delivery delivery)
{
    if (!m_enet->peer) {
        return;
    }
    const enet_uint32 flags = delivery == Delivery::Reliable
                                  ? ENET_PACKET_FLAG_RELIABLE
                                  : ENET_PACKET_FLAG_UNSEQUENCED | ENET_PACKET_FLAG_UNRELIABLE_FRAGMENT;
    ENetPacket* packet = enet_packet_create(message.data(), message.size(), flags);
    if (enet_peer_send(m_enet->peer, static_cast<enet_uint8>(delivery), packet) < 0) {
        enet_packet_destroy(packet);
    }
    enet_host_flush(m_enet->host);
    emitDatagrams();
}

void Transport::take(const QByteArray& datagram)
{
    m_relay.write(datagram);
}

std::chrono::milliseconds Transport::roundTrip() const
{
    return std::chrono::milliseconds(m_enet->peer ? m_enet->peer->roundTripTime : 0);
}

void Transport::service()
{
    ENetEvent event;
    while (enet_host_service(m_enet->host, &event, 0) > 0) {
        if (event.type == ENET_EVENT_TYPE_CONNECT) {
            m_enet->peer = event.peer;
            // Link decides when a silence is too long. Nor may ENet drop inputs because the delay varies.
            enet_peer_timeout(event.peer, 0, anHour, anHour);
            enet_peer_throttle_configure(event.peer, ENET_PEER_PACKET_THROTTLE_INTERVAL,
                                         ENET_PEER_PACKET_THROTTLE_SCALE, 0);
            emit connected();
        } else if (event.type == ENET_EVENT_TYPE_RECEIVE) {
            const QByteArray message =
                QByteArrayView(event.packet->data, static_cast<qsizetype>(event.packet->dataLength))
                    .toByteArray();
            enet_packet_destroy(event.packet);
            emit received(message);
        }
    }
}

void Transport::emitDatagrams()
{
    while (m_relay.hasPendingDatagrams()) {
        emit datagramReady(m_relay.receiveDatagram().data());
    }
}

} // namespace app::network
