#include "app/audio/speaker.h"

#include "app/audio/music.h"

#include <QMediaDevices>
#include <QThread>

#include <algorithm>
#include <chrono>
#include <utility>

namespace app {
namespace {

using namespace std::chrono_literals;

constexpr std::chrono::microseconds bufferTime = 40ms;
constexpr auto feedInterval = 15ms;
constexpr auto idleTime = 3s;             // An open sink wakes Qt and the server even while it is silent.
constexpr auto watchInterval = 1000ms;    // Well under Qt's 3 s; see awaitServer().
constexpr auto reconnectionTime = 3500ms; // Until then, Qt 6.11 lists a device that it would crash on.
constexpr auto nap = 100ms;

QAudioFormat mixerFormat()
{
    QAudioFormat format;
    format.setSampleRate(Mixer::outputRate);
    format.setChannelConfig(QAudioFormat::ChannelConfigStereo);
    format.setSampleFormat(QAudioFormat::Int16);
    return format;
}

QAudioDevice outputWithId(const QByteArray& id)
{
    const QList<QAudioDevice> outputs = QMediaDevices::audioOutputs();
    const auto found = std::ranges::find(outputs, id, &QAudioDevice::id);
    return found == outputs.end() ? QAudioDevice() : *found;
}

} // namespace

void Speaker::wake()
{
    if (!m_feeding.exchange(true)) {
        QMetaObject::invokeMethod(this, &Speaker::feed, Qt::QueuedConnection);
    }
}

void Speaker::start()
{
    m_feedTimer.setTimerType(Qt::PreciseTimer);
    m_feedTimer.setInterval(feedInterval);
    m_idleTimer.setSingleShot(true);
    m_idleTimer.setInterval(idleTime);
    connect(&m_feedTimer, &QTimer::timeout, this, &Speaker::feed);
    connect(&m_idleTimer, &QTimer::timeout, this, &Speaker::close);
    connect(&m_watchTimer, &QTimer::timeout, this, &Speaker::followDevice);
    connect(&m_watchTimer, &QTimer::timeout, this, &Speaker::feed);

    awaitServer(); // A silent game has no use for the backend.
    if (!thread()->isInterruptionRequested()) {
        emit backendLoaded(Music::loadBackend());
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
        // Qt reconnects from the thread that opened its first stream, so that must be one that lasts.
        QAudioSink(mixerFormat()).start();
#endif
        m_watchTimer.start(watchInterval);
        followDevice();
        feed();
    }
}

void Speaker::setSuspended(bool suspended)
{
    m_suspended = suspended;
    if (suspended) {
        close();
    } else {
        feed();
    }
}

void Speaker::followDevice()
{
    const QByteArray id = awaitServer();
    const QAudioDevice device =
        id.isEmpty() || !m_qtReconnects.hasExpired() ? QAudioDevice() : outputWithId(id);
    if (device.isNull()) {
        loseDevice();
    } else if (id != m_device.id()) {
        close();
        if (std::exchange(m_lost, false)) {
            m_mixer.clear(); // What was asked for in the silence is out of date.
        }
        m_device = device;
        emit deviceFound(device);
    }
}

// Qt 6.4 tries to reconnect just once, 3 s after it lost the server, and gives up for good if nobody is
// listening. Its timer belongs to this thread, so blocking here holds that try back until it can succeed.
QByteArray Speaker::awaitServer()
{
    while (!thread()->isInterruptionRequested()) {
        if (const auto device = m_server.defaultDevice()) {
            return *device;
        }
        loseDevice();
        for (auto slept = 0ms; slept < watchInterval && !thread()->isInterruptionRequested(); slept += nap) {
            QThread::msleep(nap.count());
        }
        if (m_watchTimer.isActive()) {
            m_qtReconnects.setRemainingTime(reconnectionTime);
        }
    }
    return {};
}

void Speaker::loseDevice()
{
    m_feedTimer.stop();
    m_device = {};
    if (!std::exchange(m_lost, true) && !thread()->isInterruptionRequested()) {
        emit deviceLost();
    }
}

bool Speaker::open()
{
    close();
    followDevice(); // Qt 6.4 waits for ever for a device that has just gone.
    if (m_device.isNull()) {
        return false;
    }
    const QAudioFormat format = mixerFormat();
    m_sink = std::make_unique<QAudioSink>(m_device, format);
    m_sink->setBufferSize(format.bytesForDuration(bufferTime.count()));
    m_stream = m_sink->start();
    return isOpen();
}

void Speaker::close()
{
    m_feedTimer.stop();
    m_silenceOwed = 0;
    // A sink runs the event loop as it is destroyed, which must not happen in the middle of a function here.
    if (QAudioSink* sink = m_sink.release()) {
        sink->stop();
        sink->deleteLater();
    }
}

bool Speaker::isOpen() const
{
    return m_sink && m_stream && m_sink->state() != QAudio::StoppedState;
}

// Nothing is written while nothing sounds. That costs no CPU, and a new sound has no silence to queue behind.
void Speaker::feed()
{
    if (m_suspended || m_device.isNull()) {
        return;
    }
    m_feeding = false; // Before looking at the mixer, so that no wake() is lost.
    const bool sounding = m_mixer.isSounding();
    if (!sounding && m_silenceOwed <= 0) {
        if (m_feedTimer.isActive()) {
            m_feedTimer.stop();
            m_idleTimer.start();
        }
        return;
    }
    m_feeding = true;
    if (!isOpen() && !open()) {
        m_mixer.clear();
        return; // The watch timer tries again.
    }
    if (!m_feedTimer.isActive()) {
        m_feedTimer.start();
        m_idleTimer.stop();
    }
    if (sounding) {
        m_silenceOwed = 2 * m_sink->bufferSize(); // The server holds back a buffer that is only partly full.
    }

    const qsizetype bytes = std::min(m_sink->bytesFree(), m_sink->bufferSize());
    if (bytes > 0) {
        m_frames.resize(bytes / sizeof(Mixer::Frame));
        m_mixer.render(m_frames);
        m_stream->write(reinterpret_cast<const char*>(m_frames.data()), std::span(m_frames).size_bytes());
        m_silenceOwed -= bytes;
    }
}

} // namespace app
