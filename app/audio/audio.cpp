#include "app/audio/audio.h"

#include "app/audio/cues.h"
#include "app/audio/music.h"
#include "app/audio/speaker.h"

#include <algorithm>

namespace app {

Audio::Audio(QObject* parent)
    : QObject(parent), m_mixer(std::make_shared<Mixer>()),
      m_speaker("speaker", std::make_unique<Speaker>(m_mixer)),
      m_music("music", std::make_unique<Music>(m_mixer))
{
    connect(m_speaker.get(), &Speaker::deviceFound, this, &Audio::useDevice);
    connect(m_speaker.get(), &Speaker::deviceLost, this, &Audio::reportLostDevice);
    connect(m_music.get(), &Music::decoderMissing, this, &Audio::reportMissingDecoder);
}

Audio::~Audio() = default;

void Audio::start()
{
    m_music.start();
    m_speaker.start();
    m_speaker.post(&Speaker::start);
}

void Audio::playMusic(Track track)
{
    if (m_track != track) {
        restartMusic(track);
    }
}

void Audio::restartMusic(Track track)
{
    m_track = track;
    m_music.post(&Music::play, track);
}

void Audio::setMusicHeld(bool held)
{
    m_music.post(&Music::setHeld, held);
}

QMediaPlayer* Audio::player() const
{
    return m_music.get()->player();
}

void Audio::play(const ui::SoundCue& cue)
{
    if (!cue.sound.empty()) {
        m_mixer->play(cueFor(cue));
    }
}

void Audio::playOverPause(const ui::SoundCue& cue)
{
    m_mixer->playOverPause(cueFor(cue));
}

void Audio::setLoops(const ui::SoundLoops& loops)
{
    Mixer::Loops cues;
    std::ranges::transform(loops, cues.begin(), cueFor);
    m_mixer->setLoops(cues);
}

void Audio::setSuspended(bool suspended)
{
    m_mixer->setSuspended(suspended);
    m_music.post(&Music::setSuspended, suspended);
}

void Audio::setVolumes(float music, float effects)
{
    m_music.post(&Music::setVolume, music);
    m_mixer->setVolume(effects);
}

void Audio::useDevice()
{
    if (!std::exchange(m_hadDevice, true)) {
        m_music.post(&Music::start); // A silent game has no use for the decoder.
    }
}

void Audio::reportLostDevice()
{
    report(m_hadDevice ? tr("The sound device is gone. Sound will return when it does.")
                       : tr("No sound device was found. The game is silent until there is one."));
}

void Audio::reportMissingDecoder()
{
    report(QT_VERSION < QT_VERSION_CHECK(6, 8, 0)
               ? tr("There is no music because GStreamer's plugins are missing. Install the package %1.")
                     .arg(QStringLiteral("gstreamer1.0-plugins-base"))
               : tr("There is no music because Qt Multimedia's FFmpeg plugin is missing."));
}

void Audio::report(const QString& message)
{
    if (!m_reported.contains(message)) {
        m_reported.append(message);
        emit problem(message);
    }
}

} // namespace app
