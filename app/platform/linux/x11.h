#pragma once

#include <QGuiApplication>

#include <xcb/xcb.h>

namespace app::platform {

/// Null under any other window system.
inline xcb_connection_t* x11Connection()
{
    const auto* x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>();
    return x11 ? x11->connection() : nullptr;
}

} // namespace app::platform
