#pragma once

#include "app/audio/track.h"

#include <QAudioDevice>
#include <QAudioOutput>
#include <QElapsedTimer>
#include <QMediaPlayer>

#include <atomic>
#include <memory>
#include <optional>

namespace app {

/// Loops one track on a QMediaPlayer that others may pause and resume too. It keeps what it was asked for
/// while there is no device.
class Music : public QObject {
    Q_OBJECT

public:
    ~Music() override;

    /// Loads Qt's media backend, which is slow, and tells whether it can play the tracks. For any thread.
    static bool loadBackend();

    /// Null until there has been a device. For any thread.
    QMediaPlayer* player() const { return m_player; }

    /// Goes on at the same place in the track. A null device is silence.
    void setDevice(const QAudioDevice& device);
    /// From its beginning.
    void play(Track track);
    void setHeld(bool held);
    void setSuspended(bool suspended);
    void setVolume(float volume);

private:
    void update();
    void updateSoon();
    void markStale();
    void returnToPlace(bool seekable) const;
    void watchState(QMediaPlayer::PlaybackState state);
    void watchStatus(QMediaPlayer::MediaStatus status);

    std::atomic<QMediaPlayer*> m_player = nullptr;
    std::unique_ptr<QAudioOutput> m_output;
    std::optional<Track> m_track;
    qint64 m_place = 0; ///< Where to go on from once the track is loaded, in milliseconds.
    QElapsedTimer m_sincePlay;
    float m_volume = 1;
    bool m_stale = false; ///< The source has to be loaded afresh.
    bool m_held = false;
    bool m_suspended = false;
};

} // namespace app
