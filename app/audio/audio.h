#pragma once

#include "app/audio/track.h"
#include "app/audio/worker.h"

#include <QObject>
#include <QStringList>

#include <optional>

class QMediaPlayer;

namespace app {

class Mixer;
class Music;
class Speaker;

/// All of the game's sound. Every function is safe to call before start() and while there is no device.
class Audio : public QObject {
    Q_OBJECT

public:
    explicit Audio(QObject* parent = nullptr);
    ~Audio() override;

    /// Opens the sound device in the background. To be called once the first frame is on screen.
    void start();

    /// Loops a track from its beginning, unless it is the current one already.
    void playMusic(Track track);
    /// Restarts the track even if it is already playing.
    void restartMusic(Track track);
    /// While the music is held, its holder pauses and resumes player(), and nothing here starts it.
    /// Hold it before pausing, and let go before resuming.
    void setMusicHeld(bool held);
    /// Null until the music is ready. It lives in another thread, and as long as this object.
    QMediaPlayer* player() const;

    void play(const ui::SoundCue& cue);
    /// For a page's answer, which is heard even while the rest is suspended.
    void playOverPause(const ui::SoundCue& cue);
    /// They sound until others are set.
    void setLoops(const ui::SoundLoops& loops);

    /// Stops all sound, to go on later from the same place.
    void setSuspended(bool suspended);
    /// Amplitudes from 0 to 1.
    void setVolumes(float music, float effects);

signals:
    /// Tells the player why the game is silent, once for each cause.
    void problem(const QString& message);

private:
    void useDevice();
    void reportLostDevice();
    void reportMissingDecoder();
    void report(const QString& message);

    std::shared_ptr<Mixer> m_mixer; ///< Shared, since a stuck thread may outlive this object.
    Worker<Speaker> m_speaker;
    Worker<Music> m_music;
    std::optional<Track> m_track;
    QStringList m_reported;
    bool m_hadDevice = false;
};

} // namespace app
