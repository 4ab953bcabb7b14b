#pragma once

#include "app/network/transport.h"

#include <QElapsedTimer>
#include <QNetworkDatagram>

namespace app::network {

/// Why two players did not meet, or are no longer together.
enum class Parting : std::uint8_t {
    OutOfReach, ///< Reach::Loopback forbids the address.
    UnknownName,
    NoAnswerNear, ///< From an address that works only inside one network.
    NoAnswerFar,
    Full,
    Refused,
    Left,
    Silent,      ///< For longer than the timeout.
    ThisIsOlder, ///< This release cannot talk to the other, which is newer.
    OtherIsOlder,
};

/// Reads the datagrams that are waiting, but so few at a time that a flood cannot hold up a frame.
void readDatagrams(QUdpSocket& socket, const std::function<void(const QNetworkDatagram&)>& read);

/// Sealed messages to and from one other computer. HostLink and GuestLink each have their half of the
/// handshake.
class Link : public QObject {
    Q_OBJECT

public:
    static constexpr std::chrono::milliseconds usualTimeout = std::chrono::seconds(31);

    ~Link() override;

    void send(const QByteArray& message, Delivery delivery);
    /// Says farewell and parts, for this reason.
    void close(Parting why);

    std::chrono::milliseconds roundTrip() const;
    /// Since anything was last heard from the other side.
    std::chrono::milliseconds silence() const;
    /// The longest silence that is waited out.
    std::chrono::milliseconds timeout() const { return m_timeout; }
    void setTimeout(std::chrono::milliseconds timeout) { m_timeout = timeout; }

signals:
    void connected();
    void received(const QByteArray& message);
    void parted(app::network::Parting why);

protected:
    Link();

    /// A datagram that is not from the other side of an open link.
    virtual void readHandshake(const QNetworkDatagram& datagram) = 0;
    /// `last` is the datagram that completed the handshake.
    void open(Role role, const Channel& channel, const QNetworkDatagram& last);
    bool isOpen() const { return m_channel.has_value(); }
    QUdpSocket& socket() { return m_socket; }

private:
    void read(const QNetworkDatagram& datagram);
    void write(Kind kind, const QByteArray& content);
    void sayFarewell();
    void keepAlive();

    QUdpSocket m_socket;
    std::optional<Channel> m_channel;
    /// Replies go where it came from, so the other side may change its address.
    QNetworkDatagram m_newestDatagram;
    /// Deleted later, since its own signals may close the link.
    std::unique_ptr<Transport, QScopedPointerDeleteLater> m_transport;
    QElapsedTimer m_sinceHeard;
    QElapsedTimer m_sinceSent;
    QTimer m_keepAliveTimer;
    std::chrono::milliseconds m_timeout = usualTimeout;
};

} // namespace app::network
