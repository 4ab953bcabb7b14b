#include "app/audio/music_tap.h"

#include "app/platform/memory.h"

#include <QAudioOutput>
#include <QFile>
#include <QMediaPlayer>
#include <QResource>
#include <QSemaphore>

#include <gst/base/gstbasesink.h>
#include <sys/mman.h>

namespace app {
namespace {

/// Where the sink sends its sound. Qt makes the sink, so there is no other way to tell it.
std::weak_ptr<Mixer> destination;
/// Ends the sink's wait when the player is paused or stopped.
QSemaphore interruption;

// The mixer sets the pace. It is filled in bursts, since every packet on its own would wake three threads.
GstFlowReturn render(GstBaseSink* /*sink*/, GstBuffer* buffer)
{
    constexpr std::size_t enough = MusicQueue::reserve * 5 / 2;
    const auto mixer = destination.lock();
    GstMapInfo bytes;
    if (!mixer || gst_buffer_map(buffer, &bytes, GST_MAP_READ) == 0) {
        return GST_FLOW_ERROR;
    }
    const std::size_t waiting = mixer->queueMusic(
        {reinterpret_cast<const MusicSample*>(bytes.data), bytes.size / sizeof(MusicSample)});
    gst_buffer_unmap(buffer, &bytes);
    if (waiting >= enough) {
        interruption.tryAcquire(1,
                                static_cast<int>((waiting - MusicQueue::reserve) * 1000 / Mixer::outputRate));
    }
    return GST_FLOW_OK;
}

gboolean interrupt(GstBaseSink* /*sink*/)
{
    interruption.release();
    return TRUE;
}

gboolean endInterruption(GstBaseSink* /*sink*/)
{
    interruption.tryAcquire(interruption.available());
    return TRUE;
}

void describeSink(gpointer type, gpointer /*data*/)
{
    auto* element = static_cast<GstElementClass*>(type);
    gst_element_class_set_static_metadata(element, "Mixer", "Sink/Audio", "The game's mixer", "Space Birds");
    GstCaps* format = gst_caps_new_simple("audio/x-raw", "format", G_TYPE_STRING,
                                          Q_BYTE_ORDER == Q_BIG_ENDIAN ? "F32BE" : "F32LE", "layout",
                                          G_TYPE_STRING, "interleaved", "channels", G_TYPE_INT, 2, "rate",
                                          G_TYPE_INT, Mixer::outputRate, nullptr);
    gst_element_class_add_pad_template(element,
                                       gst_pad_template_new("sink", GST_PAD_SINK, GST_PAD_ALWAYS, format));
    gst_caps_unref(format);

    auto* sink = static_cast<GstBaseSinkClass*>(type);
    sink->render = render;
    sink->unlock = interrupt;
    sink->unlock_stop = endInterruption;
    sink->get_times = [](GstBaseSink*, GstBuffer*, GstClockTime* start, GstClockTime* end) {
        *start = *end = GST_CLOCK_TIME_NONE; // No packet waits for the clock.
    };

    // Qt names a device, which this sink has no use for.
    auto* object = static_cast<GObjectClass*>(type);
    object->set_property = [](GObject*, guint, const GValue*, GParamSpec*) {};
    g_object_class_install_property(
        object, 1, g_param_spec_string("device", nullptr, nullptr, nullptr, G_PARAM_WRITABLE));
}

/// Qt asks GStreamer for its output by one of two names. In this process both mean the mixer.
void registerSink()
{
    static const GType sink =
        g_type_register_static_simple(GST_TYPE_BASE_SINK, "SpaceBirdsSink", sizeof(GstBaseSinkClass),
                                      describeSink, sizeof(GstBaseSink), nullptr, {});
    for (const char* name : {"autoaudiosink", "pulsesink"}) {
        gst_element_register(nullptr, name, GST_RANK_NONE, sink);
    }
}

/// Otherwise Qt loads every camera plugin, and keeps a thread to watch for cameras.
void hideDeviceProviders()
{
    GList* providers = gst_registry_get_feature_list(gst_registry_get(), GST_TYPE_DEVICE_PROVIDER_FACTORY);
    for (const GList* item = providers; item; item = item->next) {
        gst_plugin_feature_set_rank(static_cast<GstPluginFeature*>(item->data), GST_RANK_NONE);
    }
    gst_plugin_feature_list_free(providers);
}

} // namespace

void chooseMediaBackend()
{
    qputenv("QT_MEDIA_BACKEND", "gstreamer");
}

std::unique_ptr<QMediaPlayer> makeTappedPlayer(const std::shared_ptr<Mixer>& mixer)
{
    gst_init(nullptr, nullptr);
    // Making a player without the "base" plugins, of which this is one, hangs or crashes.
    if (gst_registry_check_feature_version(gst_registry_get(), "vorbisdec", 1, 0, 0) == 0) {
        return nullptr;
    }
    destination = mixer;
    registerSink();
    hideDeviceProviders();
    auto player = std::make_unique<QMediaPlayer>();
    player->setAudioOutput(new QAudioOutput(player.get()));
    return player;
}

// Qt feeds a resource to GStreamer across threads, and now and then mixes up the old source and the new.
// So GStreamer gets a file, in memory, to read for itself.
void loadTrack(QMediaPlayer& player, const QUrl& resource)
{
    static const QString path = QStringLiteral("/proc/self/fd/%1").arg(memfd_create("music", MFD_CLOEXEC));
    const QByteArray track = QResource(resource.path()).uncompressedData();
    if (QFile copy(path); copy.open(QIODevice::WriteOnly | QIODevice::Unbuffered)) {
        copy.write(track);
        platform::releasePages(track); // Otherwise every track played would stay resident.
        player.setSource(QUrl::fromLocalFile(path));
    }
}

} // namespace app
