#include "app/audio/audio.h"

#include "app/audio/cues.h"
#include "app/audio/music.h"
#include "app/audio/speaker.h"

#include <algorithm>

namespace app {
Audio::Audio(QObject* parent) : QObject(parent), m_speaker("effects"), m_music("music")
{
    connect(m_speaker.get(), &Speaker::backendLoaded, this, &Audio::useBackend);
    connect(m_speaker.get(), &Speaker::deviceFound, this, &Audio::useDevice);
    connect(m_speaker.get(), &Speaker::deviceLost, this, &Audio::loseDevice);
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
        m_speaker.get()->mixer().play(cueFor(cue));
        m_speaker.get()->wake();
    }
}

void Audio::setLoops(const ui::SoundLoops& loops)
{
    Mixer::Loops cues;
    std::ranges::transform(loops, cues.begin(), cueFor);
    m_speaker.get()->mixer().setLoops(cues);
    if (std::ranges::any_of(cues, [](const Cue& cue) { return !cue.clip.empty(); })) {
        m_speaker.get()->wake();
    }
}

void Audio::setSuspended(bool suspended)
{
    m_speaker.post(&Speaker::setSuspended, suspended);
    m_music.post(&Music::setSuspended, suspended);
}

void Audio::setVolumes(float music, float effects)
{
    m_music.post(&Music::setVolume, music);
    m_speaker.get()->mixer().setVolume(effects);
}

void Audio::useBackend(bool canPlayMusic)
{
    m_canPlayMusic = canPlayMusic;
    if (!canPlayMusic) {
        report(
            tr("There is no music because GStreamer's plugins are missing. Install the packages %1 and %2.")
                .arg(QStringLiteral("gstreamer1.0-plugins-base"),
                     QStringLiteral("gstreamer1.0-plugins-good")));
    }
}

void Audio::useDevice(const QAudioDevice& device)
{
    m_hadDevice = true;
    if (m_canPlayMusic) {
        m_music.post(&Music::setDevice, device);
    }
}

void Audio::loseDevice()
{
    m_music.post(&Music::setDevice, QAudioDevice());
    report(m_hadDevice ? tr("The sound device is gone. Sound will return when it does.")
                       : tr("No sound device was found. The game is silent until there is one."));
}

void Audio::report(const QString& message)
{
    if (!m_reported.contains(message)) {
        m_reported.append(message);
        emit problem(message);
    }
}

} // namespace app
