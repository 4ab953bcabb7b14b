#pragma once

#include "app/network/cipher.h"

#include <QSocketNotifier>
#include <QTimer>
#include <QUdpSocket>

#include <chrono>
#include <memory>

namespace app::network {

enum class Delivery : std::uint8_t {
    Reliable,  ///< Once, and in order.
    Unreliable ///< At most once, and never held up by another.
};

/// ENet, with its datagrams handed in and out rather than sent.
///
/// ENet can neither seal its own headers nor use IPv6, and it insists on a socket. So its socket is tied to
/// a second one on loopback, and Link carries what passes between them. ENet never reads a stranger's bytes.
class Transport : public QObject {
    Q_OBJECT

public:
    static constexpr int largestDatagram = 1200;
    static constexpr int largestMessage = 4096;

    explicit Transport(Role role);
    ~Transport() override;

    void send(const QByteArray& message, Delivery delivery);
    /// Takes a datagram that the other side's Transport gave out.
    void take(const QByteArray& datagram);
    std::chrono::milliseconds roundTrip() const;

signals:
    void datagramReady(const QByteArray& datagram);
    void connected();
    void received(const QByteArray& message);

private:
    struct Enet;

    void service();
    void emitDatagrams();

    std::unique_ptr<Enet> m_enet;
    QUdpSocket m_relay;
    QSocketNotifier m_arrivals{QSocketNotifier::Read};
    QTimer m_resendTimer;
};

} // namespace app::network
