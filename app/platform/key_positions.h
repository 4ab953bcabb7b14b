#pragma once

#include <QList>
#include <QMap>

/// All that knows the system's key codes and layouts. A position is an XKB key code on every system.
namespace app::platform {

/// The block of keys that type characters, from 1 to the slash.
inline constexpr quint32 firstTypingPosition = 10;
inline constexpr quint32 lastTypingPosition = 61;

/// What each of those positions types with no modifier, or 0.
using KeyboardLayout = QMap<quint32, char32_t>;

/// The position of a QKeyEvent::nativeScanCode().
quint32 positionOfScanCode(quint32 scanCode);

/// The layouts that the player switches between. Empty if the window system does not say.
QList<KeyboardLayout> keyboardLayouts();

} // namespace app::platform
