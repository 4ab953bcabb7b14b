#include "app/controls/gamepad.h"

namespace app {
namespace {

constexpr float deadZone = 0.25F;
constexpr float flickTilt = 0.5F;
constexpr float triggerPull = 0.3F;
constexpr Uint32 rumbleMilliseconds = 160;

/// Coarse steps hide a stick's jitter, which would otherwise fill a replay.
std::int8_t tilt(float amount)
{
    constexpr int steps = 8;
    return static_cast<std::int8_t>(std::lround(std::clamp(amount, -1.F, 1.F) * steps) *
                                    game::Input::fullTilt / steps);
}

} // namespace

SDL_JoystickID Gamepad::id() const
{
    return SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(m_controller.get()));
}

void Gamepad::press(SDL_GameControllerButton button)
{
    m_held.set(button);
    m_tapped.set(button);
    m_inUse = true;
}

SDL_GameControllerButton Gamepad::flick()
{
    const game::Vec2 way = stick();
    m_inUse = m_inUse || way != game::Vec2{};
    m_flicked = m_flicked && way != game::Vec2{};
    if (m_flicked || game::length(way) < flickTilt) {
        return SDL_CONTROLLER_BUTTON_INVALID;
    }
    m_flicked = true;
    if (std::abs(way.x) > std::abs(way.y)) {
        return way.x < 0 ? SDL_CONTROLLER_BUTTON_DPAD_LEFT : SDL_CONTROLLER_BUTTON_DPAD_RIGHT;
    }
    return way.y < 0 ? SDL_CONTROLLER_BUTTON_DPAD_UP : SDL_CONTROLLER_BUTTON_DPAD_DOWN;
}

void Gamepad::dropTriggers()
{
    settle();
    release(SDL_CONTROLLER_BUTTON_A);
    release(SDL_CONTROLLER_BUTTON_B);
}

void Gamepad::addTo(game::Input& input) const
{
    const Buttons down = m_held | m_tapped;
    const auto between = [&](int less, int more) {
        return static_cast<float>(down[more]) - static_cast<float>(down[less]);
    };
    const game::Vec2 way =
        stick() + game::Vec2{between(SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT),
                             between(SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_CONTROLLER_BUTTON_DPAD_DOWN)};
    if (way != game::Vec2{}) {
        input.moveX = tilt(way.x);
        input.moveY = tilt(way.y);
    }
    input.hold(game::Button::Fire, down[SDL_CONTROLLER_BUTTON_A]);
    input.hold(game::Button::Jump, down[SDL_CONTROLLER_BUTTON_A]);
    input.hold(game::Button::Bomb, down[SDL_CONTROLLER_BUTTON_B]);
    input.hold(game::Button::Boost,
               down[SDL_CONTROLLER_BUTTON_X] || axis(SDL_CONTROLLER_AXIS_TRIGGERRIGHT) > triggerPull);
    input.hold(game::Button::Focus,
               down[SDL_CONTROLLER_BUTTON_LEFTSHOULDER] || down[SDL_CONTROLLER_BUTTON_RIGHTSHOULDER]);
}

void Gamepad::rumble(float strength) const
{
    const auto motor = static_cast<Uint16>(strength * SDL_MAX_UINT16);
    SDL_GameControllerRumble(m_controller.get(), motor, motor, rumbleMilliseconds);
}

float Gamepad::axis(SDL_GameControllerAxis which) const
{
    return static_cast<float>(SDL_GameControllerGetAxis(m_controller.get(), which)) / SDL_JOYSTICK_AXIS_MAX;
}

game::Vec2 Gamepad::stick() const
{
    const game::Vec2 raw{axis(SDL_CONTROLLER_AXIS_LEFTX), axis(SDL_CONTROLLER_AXIS_LEFTY)};
    return game::normalized(raw) * std::clamp((game::length(raw) - deadZone) / (1 - deadZone), 0.F, 1.F);
}

} // namespace app
