#pragma once

#include <QtGlobal>

#include <optional>

/// What Qt does not offer and an X server does. Each does nothing under any other window system.
namespace app::x11 {

/// The Qt::Key of the Latin-1 character at a key position, in the present layout.
std::optional<int> symbolAt(quint32 position);

/// Tells the server that someone is there, as a key press would.
void resetIdleTime();

} // namespace app::x11
