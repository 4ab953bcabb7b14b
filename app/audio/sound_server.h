#pragma once

#include <QByteArray>

#include <functional>
#include <memory>

struct pa_context;
struct pa_mainloop;

namespace app {

/// Asks PulseAudio, or PipeWire in its place, what Qt 6.4 cannot tell: whether it is there, and which
/// device is the default now.
class SoundServer {
public:
    enum class State { Running, Absent, Stalled };

    struct Answer {
        State state = State::Absent;
        QByteArray defaultDevice; ///< A QAudioDevice::id(), or empty.
    };

    /// Connects if need be. Blocks, for about a second if the server has stalled.
    Answer ask();

private:
    struct Release {
        void operator()(pa_mainloop* loop) const;
        void operator()(pa_context* context) const;
    };

    State await(const std::function<bool()>& done);

    std::unique_ptr<pa_mainloop, Release> m_loop;
    std::unique_ptr<pa_context, Release> m_context;
};

} // namespace app
