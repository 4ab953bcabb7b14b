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
    /// Forgets old taps, and what works the pages even if it is down: what starts a game must not also shoot.
    void dropTriggers();

    void addTo(game::Input& input, const ui::PadBindings& bindings) const;
    /// A tick has seen the buttons. Until then, even one that has been let go counts.
    void settle() { m_tapped.reset(); }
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
    bool m_centred =
        false; ///< Pedals and throttles rest at one end, so a stick counts once it has been centred.
    bool m_flicked = false;
    bool m_inUse = false;
};

} // namespace app
