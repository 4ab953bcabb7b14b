#include "app/audio/speaker.h"

#include <SDL.h>

namespace app {
namespace {

using namespace std::chrono_literals;

/// Fewer frames bring an effect sooner, and wake the game and the sound server more often. The server asks
/// for 10 ms at a time, and a buffer that ends in between is sent in two parts.
constexpr Uint16 bufferFrames = Mixer::outputRate / 50;

// It waits while nothing sounds. That costs no CPU, and a new sound has no silence to queue behind.
void fill(void* source, Uint8* bytes, int size)
{
    auto& mixer = *static_cast<Mixer*>(source);
    mixer.awaitSound();
    mixer.render({reinterpret_cast<OutputSample*>(bytes), size / sizeof(OutputSample)});
}

} // namespace

Speaker::~Speaker()
{
    if (m_turn.owns_lock()) {
        close();
    }
    SDL_TLSCleanup(); // SDL frees only what its own threads leave.
}

void Speaker::start()
{
    SDL_SetHint(SDL_HINT_APP_NAME, "Space Birds");
    m_watch.callOnTimeout(this, &Speaker::keepOpen);
    m_watch.start(1s);
    keepOpen();
}

void Speaker::keepOpen()
{
    if (!m_turn.owns_lock() && !m_turn.try_lock()) {
        return;
    }
    if (SDL_GetAudioDeviceStatus(m_device) == SDL_AUDIO_PLAYING) {
        return;
    }
    close();
    if (open()) {
        emit deviceFound();
    } else {
        m_mixer->clear(); // It would be out of date by the time that there is a device.
        emit deviceLost();
    }
}

// SDL_AudioInit() stands outside SDL's count of subsystems, so this thread shares nothing with the pads'.
bool Speaker::open()
{
    // While a sound server restarts, another driver would take the sound card from it.
    if (SDL_AudioInit(m_driver.isEmpty() ? nullptr : m_driver.constData()) != 0) {
        return false;
    }
    const SDL_AudioSpec format{.freq = Mixer::outputRate,
                               .format = AUDIO_S16SYS,
                               .channels = 2,
                               .samples = bufferFrames,
                               .callback = fill,
                               .userdata = m_mixer.get()};
    m_device = SDL_OpenAudioDevice(nullptr, 0, &format, nullptr, 0);
    if (m_device == 0) {
        return false;
    }
    m_driver = SDL_GetCurrentAudioDriver();
    m_mixer->setConnected(true);
    SDL_PauseAudioDevice(m_device, 0);
    return true;
}

void Speaker::close()
{
    m_mixer->setConnected(false);
    SDL_AudioQuit();
    m_device = 0;
}

} // namespace app
