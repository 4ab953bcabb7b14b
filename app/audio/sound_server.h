#pragma once

#include <QByteArray>

#include <functional>
#include <memory>
#include <optional>

struct pa_context;
struct pa_mainloop;

namespace app {

/// Asks PulseAudio, or PipeWire in its place, what Qt 6.4 cannot tell: whether it is there, and which
/// device is the default now.
class SoundServer {
public:
    /// The default device's QAudioDevice::id(), which is empty if it has none. Nothing if the server is
    /// absent or has stalled. Connects if need be, and blocks for up to a few seconds.
    std::optional<QByteArray> defaultDevice();

private:
    struct Release {
        void operator()(pa_mainloop* loop) const;
        void operator()(pa_context* context) const;
    };

    bool await(const std::function<bool()>& done);

    std::unique_ptr<pa_mainloop, Release> m_loop;
    std::unique_ptr<pa_context, Release> m_context;
};

} // namespace app
