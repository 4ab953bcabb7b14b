#include "app/audio/sound_server.h"

#include <pulse/pulseaudio.h>

namespace app {
namespace {

// Patience is counted in waits, not by a clock, so a computer that slept has not seen a stall.
constexpr int waitMicroseconds = 50'000;
constexpr int mostWaits = 30;

void noteDefaultDevice(pa_context* /*context*/, const pa_server_info* info, void* device)
{
    *static_cast<QByteArray*>(device) = info ? info->default_sink_name : nullptr;
}

} // namespace

void SoundServer::Release::operator()(pa_mainloop* loop) const
{
    pa_mainloop_free(loop);
}

void SoundServer::Release::operator()(pa_context* context) const
{
    pa_context_disconnect(context);
    pa_context_unref(context);
}

std::optional<QByteArray> SoundServer::defaultDevice()
{
    if (!m_loop) {
        m_loop.reset(pa_mainloop_new());
    }
    if (!m_context) {
        m_context.reset(pa_context_new(pa_mainloop_get_api(m_loop.get()), "Space Birds"));
        if (!m_context) {
            return {};
        }
        pa_context_connect(m_context.get(), nullptr, PA_CONTEXT_NOFLAGS, nullptr);
    }

    if (!await([this] { return pa_context_get_state(m_context.get()) == PA_CONTEXT_READY; })) {
        return {};
    }
    QByteArray device;
    pa_operation* query = pa_context_get_server_info(m_context.get(), noteDefaultDevice, &device);
    if (!query) {
        m_context.reset();
        return {};
    }
    const bool answered = await([query] { return pa_operation_get_state(query) == PA_OPERATION_DONE; });
    pa_operation_cancel(query);
    pa_operation_unref(query);
    return answered ? std::optional(device) : std::nullopt;
}

bool SoundServer::await(const std::function<bool()>& done)
{
    for (int waits = 0; waits < mostWaits;) {
        if (!PA_CONTEXT_IS_GOOD(pa_context_get_state(m_context.get()))) {
            m_context.reset();
            return false;
        }
        if (done()) {
            return true;
        }
        pa_mainloop_prepare(m_loop.get(), waitMicroseconds);
        pa_mainloop_poll(m_loop.get());
        waits += pa_mainloop_dispatch(m_loop.get()) > 0 ? 0 : 1;
    }
    return false;
}

} // namespace app
