#include "app/audio/music_tap.h"

#include <QAudioBuffer>
#include <QAudioBufferOutput>
#include <QMediaPlayer>

namespace app {

void chooseMediaBackend()
{
    qputenv("QT_MEDIA_BACKEND", "ffmpeg");
    // An empty list. Otherwise Qt loads every video driver to see what it can do.
    qputenv("QT_FFMPEG_DECODING_HW_DEVICE_TYPES", ",");
    qputenv("QT_FFMPEG_ENCODING_HW_DEVICE_TYPES", ",");
}

std::unique_ptr<QMediaPlayer> makeTappedPlayer(const std::shared_ptr<Mixer>& mixer)
{
    auto player = std::make_unique<QMediaPlayer>();
    if (!player->isAvailable()) {
        return nullptr;
    }
    QAudioFormat format;
    format.setSampleRate(Mixer::outputRate);
    format.setChannelConfig(QAudioFormat::ChannelConfigStereo);
    format.setSampleFormat(QAudioFormat::Float);
    auto* output = new QAudioBufferOutput(format, player.get());
    QObject::connect(output, &QAudioBufferOutput::audioBufferReceived, [mixer](const QAudioBuffer& buffer) {
        if (buffer.isValid()) {
            mixer->queueMusic(
                {buffer.constData<MusicSample>(), static_cast<std::size_t>(buffer.frameCount())});
        }
    });
    player->setAudioBufferOutput(output);
    return player;
}

void loadTrack(QMediaPlayer& player, const QUrl& resource)
{
    player.setSource(resource);
}

} // namespace app
