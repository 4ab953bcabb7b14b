#pragma once

#include "ui/pad_bindings.h"

#include <QEvent>

class QWidget;

namespace ui {

inline constexpr int maxPads = 4;

/// Something that one player holds.
struct Device {
    /// A Joystick is a pad whose layout SDL does not know.
    enum class Kind : std::uint8_t { Keyboard, Mouse, Touch, Gamepad, Joystick };

    Kind kind = Kind::Keyboard;
    int index = 0; ///< The keyboard place or the pad, from 0.

    bool isPad() const { return kind == Kind::Gamepad || kind == Kind::Joystick; }
    /// "Keyboard 1", "Pad 3".
    QString name() const;

    friend bool operator==(Device, Device) = default;
};

/// Outside play, says which device a press came from: any button of a pad, or a keyboard place's fire or bomb
/// key. It goes to the focused widget and then its parents. One that accepts it keeps it from acting as a
/// key.
class DevicePressEvent : public QEvent {
public:
    /// What the press would mean on a page. The fire key confirms, and the bomb key goes back.
    enum class Meaning : std::uint8_t { Confirm, Back, Other };

    DevicePressEvent(Device device, Meaning meaning, PadButton button = PadButton::None);

    /// Null if `event` is of another type.
    static DevicePressEvent* from(QEvent* event);
    /// Whether a widget accepted it.
    bool offerTo(QWidget* focus);

    Device device() const { return m_device; }
    Meaning meaning() const { return m_meaning; }
    PadButton button() const { return m_button; }

private:
    Device m_device;
    Meaning m_meaning;
    PadButton m_button;
};

} // namespace ui
