#pragma once

#include <QString>

#include <array>
#include <optional>

namespace ui {

/// What a player can ask for besides movement, whatever the device.
enum class Control : std::uint8_t {
    Fire,
    Bomb,
    Focus,
    Jump,
    Boost,
    Special,
    Score,
    Pause,
    Leave,   ///< Has no pad button of its own.
    Confirm, ///< On a page. It cannot be rebound.
};

/// Those that a pad's buttons can be bound to.
inline constexpr int padControlCount = static_cast<int>(Control::Pause) + 1;

/// Up to Touchpad these are SDL's numbers. The buttons of a joystick whose layout SDL does not know follow
/// Numbered.
enum class PadButton : std::uint8_t {
    A,
    B,
    X,
    Y,
    Back,
    Guide,
    Start,
    LeftStick,
    RightStick,
    LeftShoulder,
    RightShoulder,
    Up,
    Down,
    Left,
    Right,
    Share,
    Paddle1,
    Paddle2,
    Paddle3,
    Paddle4,
    Touchpad,
    LeftTrigger,
    RightTrigger,
    None,
    Numbered,
};

inline constexpr int mostNumberedButtons = 128;
inline constexpr int padButtonCount = static_cast<int>(PadButton::Numbered) + mostNumberedButtons;

/// `number` counts from 1.
constexpr PadButton numberedButton(int number)
{
    return static_cast<PadButton>(static_cast<int>(PadButton::None) + number);
}
constexpr int numberOf(PadButton button)
{
    return static_cast<int>(button) - static_cast<int>(PadButton::None);
}
constexpr bool isDirection(PadButton button)
{
    return button >= PadButton::Up && button <= PadButton::Right;
}

/// As prompts show it: "A", "START", "BUTTON 3".
QString nameOf(PadButton button);

/// A gamepad has two buttons for each control. A joystick has its own, so that binding one spoils no gamepad.
enum class PadColumn : std::uint8_t { First, Second, Joystick };
inline constexpr int padColumnCount = 3;

struct PadSlot {
    Control control;
    PadColumn column = PadColumn::First;

    friend bool operator==(PadSlot, PadSlot) = default;
};

class PadBindings {
public:
    PadBindings();

    PadButton& operator[](PadSlot slot) { return m_buttons[indexOf(slot)]; }
    PadButton operator[](PadSlot slot) const { return m_buttons[indexOf(slot)]; }

    bool isBound(PadButton button, Control control) const;
    /// A slot that holds `button` and so keeps it from `slot`. The shooter's controls and the kart's can
    /// share one.
    std::optional<PadSlot> conflictOf(PadSlot slot, PadButton button) const;
    /// Swaps with the slots that had `button`. False, with no change, if that would leave a control with
    /// none.
    bool bind(PadSlot slot, PadButton button);

    friend bool operator==(const PadBindings&, const PadBindings&) = default;

private:
    static constexpr int slotCount = padControlCount * padColumnCount;

    static int indexOf(PadSlot slot)
    {
        return static_cast<int>(slot.control) * padColumnCount + static_cast<int>(slot.column);
    }
    static PadSlot slotAt(int index)
    {
        return {static_cast<Control>(index / padColumnCount), static_cast<PadColumn>(index % padColumnCount)};
    }

    std::array<PadButton, slotCount> m_buttons{};
};

} // namespace ui
