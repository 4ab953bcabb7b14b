#include "app/controls/gamepad.h"

#include <SDL_events.h>

namespace app {
namespace {

using ui::Control;
using ui::PadButton;

static_assert(static_cast<int>(PadButton::Touchpad) == SDL_CONTROLLER_BUTTON_TOUCHPAD);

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

float rumbleStrength(const game::Event& event)
{
    switch (event.kind) {
    case game::EventKind::PlayerHit:
        return 1;
    case game::EventKind::ShieldBroken:
    case game::EventKind::GoalScored:
        return 0.6F;
    case game::EventKind::BallHit:
    case game::EventKind::KartsBumped:
        return event.amount / 200.F;
    default:
        return 0;
    }
}

} // namespace

std::optional<Gamepad> Gamepad::open(int sdlIndex, int number)
{
    Gamepad pad(sdlIndex, number);
    return pad.m_joystick && SDL_JoystickNumButtons(pad.m_joystick.get()) > 0 ? std::optional(std::move(pad))
                                                                              : std::nullopt;
}

Gamepad::Gamepad(int sdlIndex, int number)
    : m_joystick(SDL_JoystickOpen(sdlIndex), &SDL_JoystickClose),
      m_controller(SDL_GameControllerOpen(sdlIndex), &SDL_GameControllerClose), m_number(number),
      m_centred(m_controller != nullptr)
{
}

ui::Device Gamepad::device() const
{
    return {m_controller ? ui::Device::Kind::Gamepad : ui::Device::Kind::Joystick, m_number};
}

std::optional<PadButton> Gamepad::follow(const SDL_Event& event)
{
    // SDL reports a gamepad twice: by its layout, and as a bare joystick.
    switch (event.type) {
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        return set(static_cast<PadButton>(event.cbutton.button), event.cbutton.state == SDL_PRESSED);
    case SDL_CONTROLLERAXISMOTION:
        if (event.caxis.axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
            return set(event.caxis.axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT ? PadButton::LeftTrigger
                                                                           : PadButton::RightTrigger,
                       event.caxis.value > triggerPull * SDL_JOYSTICK_AXIS_MAX);
        }
        break;
    case SDL_JOYBUTTONDOWN:
    case SDL_JOYBUTTONUP:
        if (!m_controller && event.jbutton.button < ui::mostNumberedButtons) {
            return set(ui::numberedButton(event.jbutton.button + 1), event.jbutton.state == SDL_PRESSED);
        }
        break;
    case SDL_JOYHATMOTION:
        return m_controller ? std::nullopt : setHat(event.jhat.value);
    default:
        break;
    }
    return std::nullopt;
}

std::optional<PadButton> Gamepad::flick()
{
    const game::Vec2 way = stick();
    m_centred = m_centred || way == game::Vec2{};
    if (!m_centred) {
        return std::nullopt;
    }
    m_inUse = m_inUse || way != game::Vec2{};
    m_flicked = m_flicked && way != game::Vec2{};
    if (m_flicked || game::length(way) < flickTilt) {
        return std::nullopt;
    }
    m_flicked = true;
    if (std::abs(way.x) > std::abs(way.y)) {
        return way.x < 0 ? PadButton::Left : PadButton::Right;
    }
    return way.y < 0 ? PadButton::Up : PadButton::Down;
}

void Gamepad::forgetPresses()
{
    forgetTaps();
    for (const PadButton button :
         {PadButton::A, PadButton::B, ui::numberedButton(1), ui::numberedButton(2)}) {
        set(button, false);
    }
}

void Gamepad::addTo(game::Input& input, const ui::PadBindings& bindings) const
{
    const auto down = [buttons = m_held | m_tapped](PadButton button) {
        return buttons.test(static_cast<std::size_t>(button));
    };
    const auto between = [&](PadButton less, PadButton more) {
        return static_cast<float>(down(more)) - static_cast<float>(down(less));
    };
    const game::Vec2 way =
        (m_centred ? stick() : game::Vec2{}) +
        game::Vec2{between(PadButton::Left, PadButton::Right), between(PadButton::Up, PadButton::Down)};
    if (way != game::Vec2{}) {
        input.moveX = tilt(way.x);
        input.moveY = tilt(way.y);
    }
    for (const auto& [control, button] : {std::pair(Control::Fire, game::InputButton::Fire),
                                          {Control::Bomb, game::InputButton::Bomb},
                                          {Control::Focus, game::InputButton::Focus},
                                          {Control::Jump, game::InputButton::Jump},
                                          {Control::Boost, game::InputButton::Boost},
                                          {Control::Special, game::InputButton::Special}}) {
        for (int column = 0; column < ui::padColumnCount; ++column) {
            input.hold(button, down(bindings[{control, static_cast<ui::PadColumn>(column)}]));
        }
    }
}

void Gamepad::rumble(const game::Event& event) const
{
    if (const auto motor = static_cast<Uint16>(std::clamp(rumbleStrength(event), 0.F, 1.F) * SDL_MAX_UINT16);
        motor > 0) {
        SDL_JoystickRumble(m_joystick.get(), motor, motor, rumbleMilliseconds);
    }
}

std::optional<PadButton> Gamepad::set(PadButton button, bool down)
{
    const auto index = static_cast<std::size_t>(button);
    const bool pressed = down && !m_held[index];
    m_held[index] = down;
    if (!pressed) {
        return std::nullopt;
    }
    m_tapped.set(index);
    m_inUse = true;
    return button;
}

std::optional<PadButton> Gamepad::setHat(int directions)
{
    std::optional<PadButton> pressed;
    for (const auto& [bit, button] : {std::pair(SDL_HAT_UP, PadButton::Up),
                                      {SDL_HAT_DOWN, PadButton::Down},
                                      {SDL_HAT_LEFT, PadButton::Left},
                                      {SDL_HAT_RIGHT, PadButton::Right}}) {
        if (set(button, (directions & bit) != 0)) {
            pressed = button;
        }
    }
    return pressed;
}

game::Vec2 Gamepad::stick() const
{
    const auto axis = [this](SDL_GameControllerAxis which) {
        // A joystick's first two axes are its stick, as a gamepad's are.
        return static_cast<float>(m_controller ? SDL_GameControllerGetAxis(m_controller.get(), which)
                                               : SDL_JoystickGetAxis(m_joystick.get(), which)) /
               SDL_JOYSTICK_AXIS_MAX;
    };
    const game::Vec2 raw{axis(SDL_CONTROLLER_AXIS_LEFTX), axis(SDL_CONTROLLER_AXIS_LEFTY)};
    return game::normalized(raw) * std::clamp((game::length(raw) - deadZone) / (1 - deadZone), 0.F, 1.F);
}

} // namespace app
