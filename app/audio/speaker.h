#pragma once

#include "app/audio/mixer.h"
#include "app/audio/sound_server.h"

#include <QAudioDevice>
#include <QAudioSink>
#include <QDeadlineTimer>
#include <QObject>
#include <QTimer>

#include <atomic>
#include <memory>
#include <vector>

namespace app {

/// Follows the default output device, and feeds the mixer to it. Its functions block on the sound server,
/// so it lives in a thread of its own, which also keeps the effects whole through a slow frame.
class Speaker : public QObject {
    Q_OBJECT

public:
    // These two are for any thread.
    Mixer& mixer() { return m_mixer; }
    /// To be called after giving the mixer something to play.
    void wake();

    void start();
    void setSuspended(bool suspended);

signals:
    /// Comes once, before the first device.
    void backendLoaded(bool canPlayMusic);
    void deviceFound(const QAudioDevice& device);
    /// There is no device, or no longer one.
    void deviceLost();

private:
    void followDevice();
    QByteArray awaitServer();
    void loseDevice();
    bool open();
    void close();
    bool isOpen() const;
    void feed();

    Mixer m_mixer;
    SoundServer m_server;
    QAudioDevice m_device;
    std::unique_ptr<QAudioSink> m_sink;
    QIODevice* m_stream = nullptr;
    std::vector<Mixer::Frame> m_frames;
    QTimer m_watchTimer{this};
    QTimer m_feedTimer{this};
    QTimer m_idleTimer{this};
    QDeadlineTimer m_qtReconnects;
    std::atomic<bool> m_feeding = false;
    qsizetype m_silenceOwed = 0;
    bool m_suspended = false;
    bool m_lost = false;
};

} // namespace app
