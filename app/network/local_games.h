#pragma once

#include "app/network/cipher.h"
#include "app/network/reach.h"

#include <QDeadlineTimer>
#include <QTimer>
#include <QUdpSocket>

/// Finding a game on the local network.
namespace app::network {

/// All that a host tells the local network.
struct Announcement {
    QString name;
    Key key{}; ///< For sealing a request to join.

    QByteArray encoded() const;
    static std::optional<Announcement> decode(QByteArrayView datagram);
    friend bool operator==(const Announcement&, const Announcement&) = default;
};

struct LocalGame {
    Announcement announcement;
    QHostAddress address;
    quint16 port = 0;
    QDeadlineTimer expiry;
};

/// Broadcasts from the game's own socket, on each local network.
void announce(QUdpSocket& socket, const Announcement& announcement);
bool isOnLocalNetwork(const QHostAddress& address);
/// The address by which other computers most likely reach this one.
QHostAddress ownAddress();

/// Lists the games that are being announced. It only listens.
class LocalGames : public QObject {
    Q_OBJECT

public:
    explicit LocalGames(Reach reach);

    const std::vector<LocalGame>& games() const { return m_games; }

signals:
    void changed();

private:
    void hear(const QNetworkDatagram& datagram);

    QUdpSocket m_socket;
    QTimer m_expiryTimer;
    std::vector<LocalGame> m_games;
    bool m_renamed = false; ///< Told by the timer, so that a flood of names causes no flood of redraws.
};

} // namespace app::network
