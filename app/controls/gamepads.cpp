#include "app/controls/gamepads.h"

#include <SDL.h>

namespace app {
namespace {

using namespace std::chrono_literals;

constexpr auto plugCheckInterval = 1000ms;
constexpr auto buttonCheckInterval = 25ms;

} // namespace

Gamepads::Gamepads()
{
    m_timer.callOnTimeout(this, &Gamepads::poll);
}

Gamepads::~Gamepads()
{
    m_seats = {};
    if (m_started) {
        SDL_Quit();
    }
}

void Gamepads::start()
{
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    m_started = SDL_Init(SDL_INIT_GAMECONTROLLER) == 0;
    poll();
}

void Gamepads::poll()
{
    if (!m_started) {
        return;
    }
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        handle(event);
    }
    bool any = false;
    forPlayer(0, 1, [&](Gamepad& pad) {
        any = true;
        if (const auto button = pad.flick(); button != SDL_CONTROLLER_BUTTON_INVALID) {
            emit pressed(button);
        }
    });
    m_timer.start(any ? buttonCheckInterval : plugCheckInterval);
}

void Gamepads::handle(const SDL_Event& event)
{
    if (event.type == SDL_CONTROLLERDEVICEADDED) {
        seatNewPads();
    } else if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
        if (auto* seat = seatOf(event.cdevice.which); seat && std::exchange(*seat, std::nullopt)->inUse()) {
            emit unplugged();
        }
        seatNewPads();
    } else if (event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONUP) {
        auto* seat = seatOf(event.cbutton.which);
        const auto button = static_cast<SDL_GameControllerButton>(event.cbutton.button);
        if (seat && event.type == SDL_CONTROLLERBUTTONDOWN) {
            (*seat)->press(button);
            emit pressed(button);
        } else if (seat) {
            (*seat)->release(button);
        }
    }
}

void Gamepads::seatNewPads()
{
    for (int device = 0; device < SDL_NumJoysticks(); ++device) {
        auto* empty = std::ranges::find_if(m_seats, std::logical_not());
        if (empty != m_seats.end() && SDL_IsGameController(device) &&
            !seatOf(SDL_JoystickGetDeviceInstanceID(device))) {
            if (SDL_GameController* controller = SDL_GameControllerOpen(device)) {
                empty->emplace(controller);
            }
        }
    }
}

std::optional<Gamepad>* Gamepads::seatOf(SDL_JoystickID id)
{
    auto* seat = std::ranges::find_if(m_seats, [id](const auto& pad) { return pad && pad->id() == id; });
    return seat == m_seats.end() ? nullptr : seat;
}

} // namespace app
