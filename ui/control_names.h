#pragma once

#include "ui/device.h"
#include "ui/key_bindings.h"

namespace ui {

/// Names the key, button or gesture of the device that was last used, for prompts.
struct ControlNames {
    using Kind = Device::Kind;

    KeyBindings keys;
    PadBindings pad;
    /// By player.
    std::array<Device, maxPads> lastUsed{
        {{Kind::Keyboard, 0}, {Kind::Keyboard, 1}, {Kind::Gamepad, 0}, {Kind::Gamepad, 1}}};
    /// By anyone. Score, Pause, Leave and Confirm are named for it, since no player owns them.
    Device latest;

    /// "SPACE", "RIGHT BUTTON", "SECOND FINGER", "A". Where a mouse or finger has no way, the key is named.
    QString name(Control control, int player = 0) const;
    /// "ARROWS", "W A S D", "LEFT BUTTON", "STICK".
    QString movement(int player = 0) const;
    /// The same for moving left and right only: "← →".
    QString sideways(int player = 0) const;

    /// The names as they would be if `player` had just used `device`.
    ControlNames with(Device device, int player = 0) const;

    friend bool operator==(const ControlNames&, const ControlNames&) = default;
};

} // namespace ui
