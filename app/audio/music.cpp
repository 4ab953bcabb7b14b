#include "app/audio/music.h"

#include "app/audio/sound_server.h"

#include <QMediaFormat>

#include <utility>

namespace app {
namespace {

/// GStreamer loses track of time if it is paused sooner than this after it started.
constexpr qint64 settlingMilliseconds = 400;

} // namespace

Music::~Music()
{
    setDevice({}); // Qt 6.4 may crash in destroying a player that still has a source.
}

bool Music::loadBackend()
{
    // Making a player without GStreamer's plugins hangs or crashes, so ask for something from each package:
    // Vorbis is in "base", and WAV is in "good" beside the PulseAudio output.
    QMediaFormat any;
    if (!any.supportedAudioCodecs(QMediaFormat::Decode).contains(QMediaFormat::AudioCodec::Vorbis) ||
        !any.supportedFileFormats(QMediaFormat::Decode).contains(QMediaFormat::Wave)) {
        return false;
    }
    // The first player and output load the libraries for all later ones.
    const QAudioOutput output;
    return QMediaPlayer().isAvailable();
}

void Music::setDevice(const QAudioDevice& device)
{
    if (!m_player && !device.isNull()) {
        m_player = new QMediaPlayer(this);
        player()->setLoops(QMediaPlayer::Infinite);
        connect(player(), &QMediaPlayer::playbackStateChanged, this, &Music::watchState);
        connect(player(), &QMediaPlayer::seekableChanged, this, &Music::returnToPlace);
        connect(player(), &QMediaPlayer::mediaStatusChanged, this, &Music::watchStatus);
    }
    if (m_player) {
        markStale();
        player()->setSource({});
        std::unique_ptr<QAudioOutput> output =
            device.isNull() ? nullptr : std::make_unique<QAudioOutput>(device);
        player()->setAudioOutput(output.get());
        m_output = std::move(output);
        update();
    }
}

void Music::play(Track track)
{
    m_track = track;
    m_place = 0;
    m_stale = true;
    updateSoon();
}

void Music::setHeld(bool held)
{
    m_held = held;
    if (held) {
        return;
    }
    if (m_suspended) {
        markStale();
        update(); // The holder is about to call play(), which should find nothing to play.
    }
    updateSoon(); // The holder resumes the player itself. This only starts a track that had to wait.
}

void Music::setSuspended(bool suspended)
{
    m_suspended = suspended;
    update();
}

void Music::setVolume(float volume)
{
    m_volume = volume;
    if (m_output && m_track) {
        m_output->setVolume(m_volume * m_track->gain);
    }
}

void Music::update()
{
    // Interrupting GStreamer while it loads can block for a second. Its next status brings us back here.
    if (!m_output || !m_track || player()->mediaStatus() == QMediaPlayer::LoadingMedia) {
        return;
    }
    if (m_stale) {
        player()->setSource({});
        m_stale = false;
    }
    if (m_suspended) {
        player()->pause();
    } else if (!m_held) {
        // A source that waits for play() loses as much of its beginning, so it is set only now.
        if (player()->source().isEmpty()) {
            // The server may have died unnoticed, and Qt 6.11 crashes if it opens a stream then.
            if (!SoundServer().defaultDevice()) {
                return;
            }
            m_output->setVolume(m_volume * m_track->gain);
            player()->setSource(sourceOf(*m_track));
        }
        player()->play();
    }
}

void Music::updateSoon()
{
    QMetaObject::invokeMethod(this, &Music::update, Qt::QueuedConnection);
}

void Music::markStale()
{
    if (m_player && !std::exchange(m_stale, true) && player()->isSeekable()) {
        m_place = player()->position();
    }
}

void Music::returnToPlace(bool seekable) const
{
    if (seekable && !m_stale && m_place > 0) {
        player()->setPosition(m_place);
    }
}

void Music::watchState(QMediaPlayer::PlaybackState state)
{
    if (state == QMediaPlayer::PlayingState) {
        m_sincePlay.start();
    }
    const bool pausedEarly = state == QMediaPlayer::PausedState && m_sincePlay.isValid() &&
                             m_sincePlay.elapsed() < settlingMilliseconds;
    if (pausedEarly || (state == QMediaPlayer::PlayingState && m_suspended)) {
        markStale();
        updateSoon();
    }
}

void Music::watchStatus(QMediaPlayer::MediaStatus status)
{
    if (status == QMediaPlayer::LoadedMedia) {
        updateSoon();
    }
}

} // namespace app
