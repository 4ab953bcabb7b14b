#pragma once

#include "game/core/event.h"
#include "game/core/input.h"
#include "ui/device.h"

#include <SDL_gamecontroller.h>

#include <bitset>
#include <memory>

union SDL_Event;

namespace app {

/// One open pad or joystick, and what its sticks and buttons mean in play.
class Gamepad {
public:
    /// `number` is its place among the pads. Nothing if it cannot be opened, or is a sensor with no buttons.
    static std::optional<Gamepad> open(int sdlIndex, int number);

    SDL_JoystickID id() const { return SDL_JoystickInstanceID(m_joystick.get()); }
    ui::Device device() const;
    /// Whether it has been touched since it was plugged in.
    bool inUse() const { return m_inUse; }

    /// Takes in one of this pad's events, and returns the button that it pressed, if any.
    std::optional<ui::PadButton> follow(const SDL_Event& event);
    /// The direction that the stick has just been pushed toward, if any. It lets a stick work the pages.
    std::optional<ui::PadButton> flick();
    /// Forgets all taps, and lets go of Confirm and Back, so that the press that starts a game does not
    /// shoot.
    void forgetPresses();

    void addTo(game::Input& input, const ui::PadBindings& bindings) const;
    /// Call it after each tick. Until then a tap counts as held, so that no short one is lost.
    void forgetTaps() { m_tapped.reset(); }
    /// As hard as the event deserves, which for most is not at all.
    void rumble(const game::Event& event) const;

private:
    using Buttons = std::bitset<ui::padButtonCount>;

    Gamepad(int sdlIndex, int number);

    std::optional<ui::PadButton> set(ui::PadButton button, bool down);
    std::optional<ui::PadButton> setHat(int directions);
    game::Vec2 stick() const;

    std::unique_ptr<SDL_Joystick, decltype(&SDL_JoystickClose)> m_joystick;
    /// Null if SDL does not know the layout.
    std::unique_ptr<SDL_GameController, decltype(&SDL_GameControllerClose)> m_controller;
    int m_number;
    Buttons m_held;
    Buttons m_tapped;
    /// Pedals and throttles rest at one end, so a stick counts only once it has been centred.
    bool m_centred = false;
    bool m_flicked = false;
    bool m_inUse = false;
};

} // namespace app
