#pragma once

#include "app/audio/mixer.h"

#include <QObject>
#include <QTimer>

#include <memory>
#include <mutex>

namespace app {

/// Plays a mixer on the system's default device, through SDL. Its functions block on the sound server,
/// so it lives in a thread of its own.
class Speaker : public QObject {
    Q_OBJECT

public:
    explicit Speaker(std::shared_ptr<Mixer> mixer) : m_mixer(std::move(mixer)) {}
    ~Speaker() override;

    /// Opens a device, and from then on replaces one that is lost.
    void start();

signals:
    void deviceFound();
    /// There is no device, or no longer one.
    void deviceLost();

private:
    void keepOpen();
    bool open();
    void close();

    /// SDL has one audio system for the process, and an earlier window's speaker may still be closing it.
    static inline std::mutex sdlAudio;

    std::unique_lock<std::mutex> m_turn{sdlAudio, std::defer_lock};
    std::shared_ptr<Mixer> m_mixer;
    QTimer m_watch{this};
    QByteArray m_driver; ///< The one that has worked, if any has.
    std::uint32_t m_device = 0;
};

} // namespace app
