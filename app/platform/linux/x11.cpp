#include "app/platform/linux/x11.h"

#include <QGuiApplication>

#include <xcb/xcb.h>

namespace app::x11 {
namespace {

xcb_connection_t* connection()
{
    auto* application = qobject_cast<QGuiApplication*>(QCoreApplication::instance());
    const auto* x11 =
        application ? application->nativeInterface<QNativeInterface::QX11Application>() : nullptr;
    return x11 ? x11->connection() : nullptr;
}

} // namespace

void resetIdleTime()
{
    if (xcb_connection_t* server = connection()) {
        xcb_force_screen_saver(server, XCB_SCREEN_SAVER_RESET);
        xcb_flush(server);
    }
}

} // namespace app::x11
