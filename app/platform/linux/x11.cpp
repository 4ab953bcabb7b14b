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

std::optional<int> symbolAt(quint32 position)
{
    xcb_connection_t* server = connection();
    if (!server) {
        return std::nullopt;
    }
    const QScopedPointer<xcb_get_keyboard_mapping_reply_t, QScopedPointerPodDeleter> reply(
        xcb_get_keyboard_mapping_reply(server, xcb_get_keyboard_mapping(server, position, 1), nullptr));
    // Latin-1 keysyms are their own code points.
    const xcb_keysym_t keysym = reply ? *xcb_get_keyboard_mapping_keysyms(reply.data()) : 0;
    return keysym > ' ' && keysym <= 0xFF ? std::optional<int>(QChar::toUpper(char32_t{keysym}))
                                          : std::nullopt;
}

void resetIdleTime()
{
    if (xcb_connection_t* server = connection()) {
        xcb_force_screen_saver(server, XCB_SCREEN_SAVER_RESET);
        xcb_flush(server);
    }
}

} // namespace app::x11
