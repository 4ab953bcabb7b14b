#include "app/audio/audio.h"

#include "app/audio/cues.h"
#include "app/audio/music.h"
#include "app/audio/speaker.h"

#include <QThread>

#include <algorithm>
#include <tuple>

namespace app {
namespace {

constexpr int quitPatienceMilliseconds = 500;

} // namespace

Audio::Audio(QObject* parent)
    : QObject(parent), m_music(std::make_unique<Music>()), m_thread(std::make_unique<QThread>()),
      m_speaker(std::make_unique<Speaker>())
{
    connect(m_speaker.get(), &Speaker::deviceFound, this, &Audio::useDevice);
    connect(m_speaker.get(), &Speaker::deviceLost, this, &Audio::loseDevice);
    connect(m_speaker.get(), &Speaker::serverStalled, m_music.get(), &Music::shelvePlayer);
}

Audio::~Audio()
{
    if (!m_thread->isRunning()) {
        return;
    }
    m_speaker.release()->deleteLater(); // Its own thread deletes it, on the way out.
    m_thread->requestInterruption();
    m_thread->quit();
    if (!m_thread->wait(quitPatienceMilliseconds)) {
        std::ignore = m_thread.release(); // It is stuck in the backend, and ends with the process.
    }
}

void Audio::start()
{
    if (m_thread->isRunning()) {
        return;
    }
    connect(m_speaker.get(), &Speaker::backendLoaded, this, [this](bool canPlayMusic) {
        m_canPlayMusic = canPlayMusic;
        if (!canPlayMusic) {
            report(tr("There is no music because GStreamer's plugins are missing. Install the packages %1 "
                      "and %2.")
                       .arg(QStringLiteral("gstreamer1.0-plugins-base"),
                            QStringLiteral("gstreamer1.0-plugins-good")));
        }
    });
    m_speaker->moveToThread(m_thread.get());
    m_thread->setObjectName(QStringLiteral("audio"));
    m_thread->start();
    QMetaObject::invokeMethod(m_speaker.get(), &Speaker::start);
}

void Audio::playMusic(Track track)
{
    m_music->play(track);
}

void Audio::restartMusic()
{
    m_music->restart();
}

void Audio::setMusicHeld(bool held)
{
    m_music->setHeld(held);
}

QMediaPlayer* Audio::player() const
{
    return m_music->player();
}

void Audio::play(std::span<const game::Event> events)
{
    for (auto event = events.begin(); event != events.end(); ++event) {
        // Ten hits in one tick would add up to one hit ten times as loud.
        if (std::ranges::find(events.begin(), event, event->kind, &game::Event::kind) == event) {
            m_speaker->mixer().play(cueFor(*event));
        }
    }
    if (!events.empty()) {
        m_speaker->wake();
    }
}

void Audio::playJingle(Jingle jingle)
{
    m_speaker->mixer().play(cueFor(jingle));
    m_speaker->wake();
}

void Audio::setStadium(const game::league::Status* match)
{
    m_speaker->mixer().setLoops(match ? loopsFor(*match) : Mixer::Loops());
    if (match) {
        m_speaker->wake();
    }
}

void Audio::setSuspended(bool suspended)
{
    QMetaObject::invokeMethod(m_speaker.get(),
                              [speaker = m_speaker.get(), suspended] { speaker->setSuspended(suspended); });
    m_music->setSuspended(suspended);
}

void Audio::setVolumes(float music, float effects)
{
    m_musicVolume = music;
    m_effectsVolume = effects;
    applyVolumes();
}

void Audio::setMuted(bool muted)
{
    m_muted = muted;
    applyVolumes();
}

void Audio::applyVolumes()
{
    m_music->setVolume(m_muted ? 0 : m_musicVolume);
    m_speaker->mixer().setVolume(m_muted ? 0 : m_effectsVolume);
}

void Audio::useDevice(const QAudioDevice& device)
{
    m_hadDevice = true;
    if (m_canPlayMusic) {
        m_music->setDevice(device);
    }
}

void Audio::loseDevice()
{
    m_music->setDevice({});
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
