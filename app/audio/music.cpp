#include "app/audio/music.h"

#include "app/audio/music_tap.h"
#include "app/platform/memory.h"

namespace app {

Music::~Music()
{
    if (m_player) {
        player()->setSource({}); // Qt 6.4 may crash in destroying a player that still has a source.
    }
}

void Music::start()
{
    std::unique_ptr<QMediaPlayer> made = makeTappedPlayer(m_mixer);
    // The backend is the last thing to load, and links every video codec that it knows.
    platform::releaseLibraryPages();
    if (!made) {
        emit decoderMissing();
        return;
    }
    made->setParent(this);
    made->setLoops(QMediaPlayer::Infinite);
    connect(made.get(), &QMediaPlayer::mediaStatusChanged, this, &Music::updateSoon);
    connect(made.get(), &QMediaPlayer::playbackStateChanged, this, [this](QMediaPlayer::PlaybackState state) {
        m_mixer->setMusicPaused(state != QMediaPlayer::PlayingState);
        m_stallCheck.start();
        updateSoon(); // The holder may have resumed it while all is suspended.
    });
    m_stallCheck.setSingleShot(true);
    m_stallCheck.setInterval(std::chrono::seconds(2));
    m_stallCheck.callOnTimeout(this, &Music::reloadIfStalled);
    m_player = made.release();
    update();
}

void Music::play(Track track)
{
    m_track = track;
    m_needsLoading = true;
    updateSoon();
}

void Music::setHeld(bool held)
{
    m_held = held;
    updateSoon();
}

void Music::setSuspended(bool suspended)
{
    m_suspended = suspended;
    update();
}

void Music::setVolume(float volume)
{
    m_volume = volume;
    m_mixer->setMusicGain(m_volume * m_trackGain);
}

void Music::update()
{
    // GStreamer may stall if it is disturbed while it loads. Its next status brings us back here.
    if (!m_player || player()->mediaStatus() == QMediaPlayer::LoadingMedia) {
        return;
    }
    if (m_track && std::exchange(m_needsLoading, false)) {
        player()->setSource({});
        m_mixer->clearMusic();
        m_trackGain = m_track->gain;
        setVolume(m_volume);
        loadTrack(*player(), sourceOf(*m_track));
    } else if (!m_suspended && !m_held) {
        player()->play();
    } else if (m_suspended && player()->playbackState() == QMediaPlayer::PlayingState) {
        player()->pause();
    }
}

void Music::updateSoon()
{
    QMetaObject::invokeMethod(this, &Music::update, Qt::QueuedConnection);
}

// The holder cannot know that a track is loading, and its pause may fall into those few milliseconds.
void Music::reloadIfStalled()
{
    if (player()->playbackState() == QMediaPlayer::PlayingState && !m_mixer->isMusicFlowing()) {
        m_needsLoading = true;
        update();
    }
}

} // namespace app
