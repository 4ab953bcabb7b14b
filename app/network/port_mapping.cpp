#include "app/network/port_mapping.h"

#include <QCoreApplication>
#include <QFutureWatcher>
#include <QPointer>
#include <QtConcurrentRun>

#include <miniupnpc/miniupnpc.h>
#include <miniupnpc/upnpcommands.h>

namespace app::network {
namespace {

using namespace std::chrono_literals;

/// The router closes the port by itself after this long, should the game crash.
constexpr auto lease = 3600s;
constexpr int searchMilliseconds = 2000;
constexpr int onlyPermanentLeases = 725;

/// miniupnpc blocks. One thread does its work, in the order in which it was asked for.
QThreadPool* worker()
{
    static QPointer<QThreadPool> pool;
    if (!pool) {
        pool = new QThreadPool(QCoreApplication::instance());
        pool->setMaxThreadCount(1);
    }
    return pool;
}

} // namespace

class PortMapping::Router {
public:
    struct Answer {
        State state = State::NoRouter;
        QString address;
    };

    explicit Router(quint16 port) : m_port(QByteArray::number(port)) {}
    Router(const Router&) = delete;
    ~Router() { FreeUPNPUrls(&m_urls); }

    Answer open()
    {
        if (m_found == State::NoRouter) {
            m_found = find();
        }
        if (m_found != State::Open) {
            return {m_found};
        }
        int fault = map(lease);
        if (fault == onlyPermanentLeases) {
            fault = map(0s);
        }
        m_mapped |= fault == UPNPCOMMAND_SUCCESS;
        std::array<char, 64> address{};
        UPNP_GetExternalIPAddress(m_urls.controlURL, m_data.first.servicetype, address.data());
        const QHostAddress outside(QString::fromLatin1(address.data()));
        return fault == UPNPCOMMAND_SUCCESS && !outside.isNull() ? Answer{State::Open, outside.toString()}
                                                                 : Answer{State::Refused};
    }

    void close()
    {
        if (m_mapped) {
            UPNP_DeletePortMapping(m_urls.controlURL, m_data.first.servicetype, m_port.data(), "UDP",
                                   nullptr);
        }
    }

private:
    State find()
    {
        UPNPDev* devices = upnpDiscover(searchMilliseconds, nullptr, "", UPNP_LOCAL_PORT_ANY, 0, 2, nullptr);
        FreeUPNPUrls(&m_urls);
#if MINIUPNPC_API_VERSION >= 18
        const int found =
            UPNP_GetValidIGD(devices, &m_urls, &m_data, m_ownAddress.data(), m_ownAddress.size(), nullptr, 0);
#else
        const int found =
            UPNP_GetValidIGD(devices, &m_urls, &m_data, m_ownAddress.data(), m_ownAddress.size());
#endif
        freeUPNPDevlist(devices);
        // Both versions answer 1 for a router on the internet, and 2 for one with a private address.
        return found == 1 ? State::Open : found == 2 ? State::BehindAnother : State::NoRouter;
    }

    int map(std::chrono::seconds duration)
    {
        return UPNP_AddPortMapping(m_urls.controlURL, m_data.first.servicetype, m_port.data(), m_port.data(),
                                   m_ownAddress.data(), "Space Birds", "UDP", nullptr,
                                   QByteArray::number(duration.count()).data());
    }

    QByteArray m_port;
    State m_found = State::NoRouter;
    bool m_mapped = false;
    UPNPUrls m_urls{};
    IGDdatas m_data{};
    std::array<char, 64> m_ownAddress{};
};

PortMapping::PortMapping(Reach reach, quint16 port)
{
    if (reach != Reach::Anywhere) {
        m_state = State::NoRouter;
        return;
    }
    m_router = std::make_shared<Router>(port);
    m_renewalTimer.callOnTimeout(this, &PortMapping::ask);
    m_renewalTimer.start(lease / 2);
    ask();
}

PortMapping::~PortMapping()
{
    if (m_router) {
        worker()->start([router = m_router] { router->close(); });
    }
}

void PortMapping::ask()
{
    auto* watcher = new QFutureWatcher<Router::Answer>(this);
    connect(watcher, &QFutureWatcherBase::finished, this, [this, watcher] {
        m_state = watcher->result().state;
        m_address = watcher->result().address;
        watcher->deleteLater();
        emit changed();
    });
    watcher->setFuture(QtConcurrent::run(worker(), [router = m_router] { return router->open(); }));
}

} // namespace app::network
