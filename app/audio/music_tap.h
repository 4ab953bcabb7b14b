#pragma once

#include "app/audio/mixer.h"

#include <memory>

class QMediaPlayer;
class QUrl;

// Qt's own output needs PulseAudio, ties itself to one device, and hangs or crashes when the server dies.
// So the player only decodes, and the mixer plays. Qt 6.8 provides for that (music_tap_ffmpeg.cpp), and
// older versions need a hand (music_tap_gstreamer.cpp).

namespace app {

/// Chooses the backend that can be tapped. It sets environment variables, so it is called before any
/// thread exists.
void chooseMediaBackend();

/// A player whose sound goes to a mixer, or null if the backend cannot decode the tracks. Slow.
std::unique_ptr<QMediaPlayer> makeTappedPlayer(const std::shared_ptr<Mixer>& mixer);

/// Gives such a player, which must have no source, a track from the resources.
void loadTrack(QMediaPlayer& player, const QUrl& resource);

} // namespace app
