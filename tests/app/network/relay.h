#pragma once

#include "game/core/random.h"

#include <QNetworkDatagram>
#include <QTimer>
#include <QUdpSocket>

/// A bad link on loopback, between a host and the guest who calls this port instead.
class Relay : public QObject {
public:
    explicit Relay(quint16 hostPort) : m_hostPort(hostPort)
    {
        m_socket.bind(QHostAddress::LocalHost);
        connect(&m_socket, &QUdpSocket::readyRead, this, [this] {
            while (m_socket.hasPendingDatagrams()) {
                pass(m_socket.receiveDatagram());
            }
        });
    }

    quint16 port() const { return m_socket.localPort(); }
    /// As if from the guest.
    void tellHost(const QByteArray& bytes)
    {
        m_socket.writeDatagram(bytes, QHostAddress::LocalHost, m_hostPort);
    }

    int delayMs = 0; ///< Each way.
    int jitterMs = 0;
    float loss = 0;
    float duplicates = 0;
    QByteArrayList fromGuest;
    QByteArrayList fromHost;

private:
    void pass(const QNetworkDatagram& datagram)
    {
        const bool isHosts = datagram.senderPort() == m_hostPort;
        m_guestPort = isHosts ? m_guestPort : datagram.senderPort();
        (isHosts ? fromHost : fromGuest) << datagram.data();
        for (int copies = m_random.chance(duplicates) ? 2 : 1; copies > 0; --copies) {
            if (!m_random.chance(loss)) {
                QTimer::singleShot(delayMs - jitterMs + m_random.below(2 * jitterMs + 1), Qt::PreciseTimer,
                                   this,
                                   [this, bytes = datagram.data(), to = isHosts ? m_guestPort : m_hostPort] {
                                       m_socket.writeDatagram(bytes, QHostAddress::LocalHost, to);
                                   });
            }
        }
    }

    QUdpSocket m_socket;
    quint16 m_hostPort;
    quint16 m_guestPort = 0;
    game::Random m_random{1};
};
