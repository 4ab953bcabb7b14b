#include "app/network/local_games.h"

#include "app/network/link.h"
#include "app/network/player_name.h"

#include <QNetworkInterface>

namespace app::network {
namespace {

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

constexpr quint16 announcementPort = 47801;
constexpr std::size_t mostGames = 16;
constexpr auto listedFor = 4s;

QByteArray announcementStart()
{
    return static_cast<char>(Kind::Announcement) + "SpaceBirds"_ba;
}

/// This computer's IPv4 addresses on networks that have a broadcast address. Real adapters come first.
QList<QNetworkAddressEntry> localNetworks()
{
    QList<QNetworkInterface> adapters = QNetworkInterface::allInterfaces();
    std::stable_partition(adapters.begin(), adapters.end(), [](const QNetworkInterface& adapter) {
        return adapter.type() == QNetworkInterface::Ethernet || adapter.type() == QNetworkInterface::Wifi;
    });
    QList<QNetworkAddressEntry> networks;
    for (const QNetworkInterface& adapter : std::as_const(adapters)) {
        if (adapter.flags().testFlags(QNetworkInterface::IsRunning | QNetworkInterface::CanBroadcast)) {
            networks += adapter.addressEntries();
        }
    }
    networks.removeIf([](const QNetworkAddressEntry& entry) { return entry.broadcast().isNull(); });
    return networks;
}

} // namespace

QByteArray Announcement::encoded() const
{
    return announcementStart() + bytesOf(key) + name.toUtf8();
}

std::optional<Announcement> Announcement::decode(QByteArrayView datagram)
{
    const qsizetype keyAt = announcementStart().size();
    const qsizetype nameAt = keyAt + sizeof(Key);
    if (datagram.size() < nameAt || !datagram.startsWith(announcementStart())) {
        return std::nullopt;
    }
    return Announcement{cleanName(QString::fromUtf8(datagram.sliced(nameAt))),
                        keyFrom(datagram.sliced(keyAt, sizeof(Key))).value_or(Key{})};
}

void announce(QUdpSocket& socket, const Announcement& announcement)
{
    for (const QNetworkAddressEntry& network : localNetworks()) {
        socket.writeDatagram(announcement.encoded(), network.broadcast(), announcementPort);
    }
}

bool isOnLocalNetwork(const QHostAddress& address)
{
    const QHostAddress ipv4(address.toIPv4Address());
    return std::ranges::any_of(localNetworks(), [&](const QNetworkAddressEntry& network) {
        return ipv4.isInSubnet(network.ip(), network.prefixLength());
    });
}

QHostAddress ownAddress()
{
    const QList<QNetworkAddressEntry> networks = localNetworks();
    return networks.isEmpty() ? QHostAddress(QHostAddress::LocalHost) : networks.front().ip();
}

LocalGames::LocalGames(Reach reach)
{
    if (reach != Reach::Anywhere) {
        return;
    }
    m_socket.bind(QHostAddress::AnyIPv4, announcementPort,
                  QUdpSocket::ShareAddress | QUdpSocket::ReuseAddressHint);
    connect(&m_socket, &QUdpSocket::readyRead, this, [this] {
        readDatagrams(m_socket, [this](const QNetworkDatagram& datagram) { hear(datagram); });
    });
    m_expiryTimer.callOnTimeout(this, [this] {
        const auto expired =
            std::erase_if(m_games, [](const LocalGame& game) { return game.expiry.hasExpired(); });
        if (std::exchange(m_renamed, false) || expired > 0) {
            emit changed();
        }
    });
    m_expiryTimer.start(1s);
}

void LocalGames::hear(const QNetworkDatagram& datagram)
{
    const auto announcement = Announcement::decode(datagram.data());
    if (!announcement) {
        return;
    }
    // A host on two networks may be heard twice. It is listed once, at the first address.
    if (const auto known = std::ranges::find(m_games, *announcement, &LocalGame::announcement);
        known != m_games.end()) {
        known->expiry.setRemainingTime(listedFor);
        return;
    }
    const LocalGame heard{*announcement, datagram.senderAddress(),
                          static_cast<quint16>(datagram.senderPort()), QDeadlineTimer(listedFor)};
    // A host who has opened a new lobby takes the place of their old one.
    const auto old = std::ranges::find_if(m_games, [&](const LocalGame& game) {
        return game.address == heard.address && game.port == heard.port;
    });
    if (old != m_games.end()) {
        m_renamed |= std::exchange(*old, heard).announcement.name != announcement->name;
    } else if (m_games.size() < mostGames && isOnLocalNetwork(heard.address)) {
        m_games.push_back(heard);
        emit changed();
    }
}

} // namespace app::network
