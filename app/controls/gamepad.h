#pragma once

#include "game/core/input.h"

#include <SDL_gamecontroller.h>

#include <bitset>
#include <memory>

namespace app {

/// One open pad, and what its sticks and buttons mean in play.
class Gamepad {
public:
    explicit Gamepad(SDL_GameController* controller) : m_controller(controller, &SDL_GameControllerClose) {}

    SDL_JoystickID id() const;
    /// Whether it has been touched since it was plugged in.
    bool inUse() const { return m_inUse; }

    void press(SDL_GameControllerButton button);
    void release(SDL_GameControllerButton button) { m_held.reset(button); }
    /// The d-pad button that the stick has just been pushed toward, if any. It lets a stick work the pages.
    SDL_GameControllerButton flick();
    /// Forgets old taps, and A and B even if they are down: what starts a game must not also shoot.
    void dropTriggers();

    void addTo(game::Input& input) const;
    /// A tick has seen the buttons. Until then, even one that has been let go counts.
    void settle() { m_tapped.reset(); }
    void rumble(float strength) const;

private:
    using Buttons = std::bitset<SDL_CONTROLLER_BUTTON_MAX>;

    float axis(SDL_GameControllerAxis which) const;
    game::Vec2 stick() const;

    std::unique_ptr<SDL_GameController, decltype(&SDL_GameControllerClose)> m_controller;
    Buttons m_held;
    Buttons m_tapped;
    bool m_flicked = false;
    bool m_inUse = false;
};

} // namespace app
