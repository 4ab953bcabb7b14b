#pragma once

#include "app/audio/track.h"

#include <QAudioDevice>
#include <QElapsedTimer>
#include <QMediaPlayer>

#include <memory>
#include <optional>

namespace app {

/// Loops one track on a QMediaPlayer that others may pause and resume too. It keeps what it was asked for
/// while there is no player.
class Music : public QObject {
    Q_OBJECT

public:
    ~Music() override;

    /// Loads Qt's media backend, which is slow, and tells whether it can play the tracks. For any thread.
    static bool loadBackend();

    /// Moves to a new player on `device`, at the same place in the track. A null device leaves no player.
    void setDevice(const QAudioDevice& device);
    /// Puts the player aside, untouched, until there is a device again.
    void shelvePlayer();
    QMediaPlayer* player() const { return m_player.get(); }

    void play(Track track);
    void restart();
    void setHeld(bool held);
    void setSuspended(bool suspended);
    void setVolume(float volume);

private:
    std::unique_ptr<QMediaPlayer> takePlayer();
    void update();
    void updateSoon();
    void markStale();
    void returnToPlace(bool seekable);
    void watchState(QMediaPlayer::PlaybackState state);
    void watchStatus(QMediaPlayer::MediaStatus status);

    std::unique_ptr<QMediaPlayer> m_player;
    std::unique_ptr<QMediaPlayer> m_shelved;
    std::optional<Track> m_track;
    qint64 m_place = 0; ///< Where to go on from once the track is loaded, in milliseconds.
    QElapsedTimer m_sincePlay;
    float m_volume = 1;
    bool m_stale = false; ///< The source has to be loaded afresh.
    bool m_held = false;
    bool m_suspended = false;
};

} // namespace app
