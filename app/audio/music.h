#pragma once

#include "app/audio/mixer.h"
#include "app/audio/track.h"

#include <QMediaPlayer>
#include <QTimer>

#include <atomic>
#include <memory>
#include <optional>

namespace app {

/// Loops one track on a QMediaPlayer that others may pause and resume too. It keeps what it was asked for
/// until it is started.
class Music : public QObject {
    Q_OBJECT

public:
    explicit Music(std::shared_ptr<Mixer> mixer) : m_mixer(std::move(mixer)) {}
    ~Music() override;

    /// Null until it has started. For any thread.
    QMediaPlayer* player() const { return m_player; }

    /// Loads Qt's media backend, which is slow.
    void start();
    /// Starts a track from its beginning.
    void play(Track track);
    void setHeld(bool held);
    void setSuspended(bool suspended);
    void setVolume(float volume);

signals:
    void decoderMissing();

private:
    void update();
    void updateSoon();
    void reloadIfStalled();

    std::shared_ptr<Mixer> m_mixer;
    std::atomic<QMediaPlayer*> m_player = nullptr;
    std::optional<Track> m_track;
    QTimer m_stallCheck{this};
    float m_trackGain = 1;
    float m_volume = 1;
    bool m_needsLoading = false;
    bool m_held = false;
    bool m_suspended = false;
};

} // namespace app
