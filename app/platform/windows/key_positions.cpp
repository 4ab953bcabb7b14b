#include "app/platform/key_positions.h"

#include <qt_windows.h>

namespace app::platform {
namespace {

// XKB's codes are Linux's plus 8, and up to F12 Linux's are the PC's own.
constexpr quint32 xkbOffset = 8;
constexpr quint32 lastPlainScanCode = 0x58;

} // namespace

quint32 positionOfScanCode(quint32 scanCode)
{
    if (scanCode <= lastPlainScanCode) {
        return scanCode == 0 ? 0 : scanCode + xkbOffset;
    }
    // The extended keys, which Qt marks above the low byte. Any other is known by its symbol alone.
    static const QMap<quint32, quint32> extended{
        {0x1C, 104}, {0x1D, 105}, {0x35, 106}, {0x38, 108}, {0x47, 110}, {0x48, 111}, {0x49, 112},
        {0x4B, 113}, {0x4D, 114}, {0x4F, 115}, {0x50, 116}, {0x51, 117}, {0x52, 118}, {0x53, 119}};
    return extended.value(scanCode & 0xFF);
}

QList<KeyboardLayout> keyboardLayouts()
{
    QList<HKL> handles(GetKeyboardLayoutList(0, nullptr));
    GetKeyboardLayoutList(static_cast<int>(handles.size()), handles.data());
    handles.prepend(GetKeyboardLayout(0));
    QList<KeyboardLayout> layouts;
    for (HKL handle : std::as_const(handles)) {
        KeyboardLayout& layout = layouts.emplace_back();
        for (quint32 position = firstTypingPosition; position <= lastTypingPosition; ++position) {
            // Windows names the letter keys in Latin under every layout. The high word marks a dead key.
            const UINT virtualKey = MapVirtualKeyExW(position - xkbOffset, MAPVK_VSC_TO_VK, handle);
            layout[position] = LOWORD(MapVirtualKeyExW(virtualKey, MAPVK_VK_TO_CHAR, handle));
        }
    }
    return layouts;
}

} // namespace app::platform
