#pragma once

#include "app/network/reach.h"

#include <QTimer>

#include <memory>

namespace app::network {

/// Has the router pass a UDP port on to this computer, for as long as this exists.
class PortMapping : public QObject {
    Q_OBJECT

public:
    enum class State : std::uint8_t {
        Asking,
        Open,
        NoRouter,
        Refused,
        BehindAnother, ///< The router has no public address of its own.
    };

    PortMapping(Reach reach, quint16 port);
    /// Returns at once. The port is closed in the background, and the program waits for that as it ends.
    ~PortMapping() override;

    State state() const { return m_state; }
    bool failed() const { return m_state != State::Asking && m_state != State::Open; }
    /// The router's public address, once the port is open.
    const QString& address() const { return m_address; }

signals:
    void changed();

private:
    class Router;

    void ask();

    std::shared_ptr<Router> m_router;
    QTimer m_renewalTimer;
    State m_state = State::Asking;
    QString m_address;
};

} // namespace app::network
