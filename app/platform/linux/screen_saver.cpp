#include "app/platform/screen_saver.h"

#include "app/platform/linux/x11.h"

#include <QDBusConnection>
#include <QDBusPendingReply>
#include <QTimer>

namespace app::platform {
namespace {

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

QDBusPendingCall ask(const QString& method, const QVariantList& arguments)
{
    const QString service = u"org.freedesktop.ScreenSaver"_s;
    auto call = QDBusMessage::createMethodCall(service, u"/org/freedesktop/ScreenSaver"_s, service, method);
    call.setArguments(arguments);
    call.setAutoStartService(false);
    return QDBusConnection::sessionBus().asyncCall(call);
}

/// The answer may not have come yet, and the game does not wait for it.
void releaseOnceGranted(const QDBusPendingCall& request)
{
    auto* watcher = new QDBusPendingCallWatcher(request, QCoreApplication::instance());
    QObject::connect(watcher, &QDBusPendingCallWatcher::finished, watcher, [watcher] {
        if (const QDBusPendingReply<uint> cookie = *watcher; cookie.isValid()) {
            ask(u"UnInhibit"_s, {cookie.value()});
        }
        watcher->deleteLater();
    });
}

/// Tells the server that someone is there, as a key press would.
void resetX11IdleTime()
{
    if (xcb_connection_t* server = x11Connection()) {
        xcb_force_screen_saver(server, XCB_SCREEN_SAVER_RESET);
        xcb_flush(server);
    }
}

} // namespace

struct ScreenSaverBlock::Request {
    QDBusPendingCall cookie;
    QTimer nudge;
};

// Desktops listen on D-Bus. A bare X server has a screen saver of its own.
ScreenSaverBlock::ScreenSaverBlock()
    : m_request(new Request{ask(u"Inhibit"_s, {u"Space Birds"_s, tr("A game is being played")}), QTimer()})
{
    m_request->nudge.callOnTimeout(&resetX11IdleTime);
    m_request->nudge.start(20s);
}

ScreenSaverBlock::~ScreenSaverBlock()
{
    releaseOnceGranted(m_request->cookie);
}

} // namespace app::platform
