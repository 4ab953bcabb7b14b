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
    // On Windows some of what SDL opens belongs to the thread that started it, so that thread stays.
    m_worker.setMaxThreadCount(1);
    m_worker.setExpiryTimeout(-1);
}

Gamepads::~Gamepads()
{
    m_pads = {};
    m_worker.start([] { SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER); });
    m_worker.waitForDone();
}

void Gamepads::start()
{
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    // Windows tells of new devices through a window, whose thread must read its messages.
    SDL_SetHint(SDL_HINT_JOYSTICK_THREAD, "1");
    m_worker.start([this] {
        if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0) {
            QMetaObject::invokeMethod(this, [this] {
                m_started = true;
                poll();
            });
        }
        SDL_TLSCleanup(); // SDL frees only what its own threads leave.
    });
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
    forEach([&](Gamepad& pad) {
        any = true;
        if (const auto button = pad.flick()) {
            emit pressed(pad.device(), *button);
        }
    });
    m_timer.start(any ? buttonCheckInterval : plugCheckInterval);
}

void Gamepads::handle(const SDL_Event& event)
{
    if (event.type == SDL_JOYDEVICEADDED) {
        openNewPads();
        return;
    }
    // Every other event of a joystick or gamepad names it in the same place.
    const bool isPadEvent = event.type >= SDL_JOYAXISMOTION && event.type <= SDL_CONTROLLERBUTTONUP;
    std::optional<Gamepad>* pad = isPadEvent ? find(event.jdevice.which) : nullptr;
    if (!pad || !*pad) {
        return;
    }
    if (event.type == SDL_JOYDEVICEREMOVED) {
        const bool wasInUse = (*pad)->inUse();
        pad->reset();
        openNewPads();
        if (wasInUse) {
            emit unplugged();
        }
    } else if (const ui::Device device = (*pad)->device(); const auto button = (*pad)->follow(event)) {
        emit pressed(device, *button);
    }
}

void Gamepads::openNewPads()
{
    // Gamepads first, so that a wheel or a throttle that is always plugged in does not become the first pad.
    for (const SDL_bool gamepads : {SDL_TRUE, SDL_FALSE}) {
        for (int index = 0; index < SDL_NumJoysticks(); ++index) {
            auto* empty = std::ranges::find_if(m_pads, std::logical_not());
            if (empty != m_pads.end() && SDL_IsGameController(index) == gamepads &&
                !find(SDL_JoystickGetDeviceInstanceID(index))) {
                *empty = Gamepad::open(index, static_cast<int>(empty - m_pads.begin()));
            }
        }
    }
}

std::optional<Gamepad>* Gamepads::find(SDL_JoystickID id)
{
    auto* found = std::ranges::find_if(m_pads, [id](const auto& pad) { return pad && pad->id() == id; });
    return found == m_pads.end() ? nullptr : found;
}

} // namespace app
