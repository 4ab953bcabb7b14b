#include "app/audio/cues.h"

#include <QResource>

namespace app {

Cue cueFor(const ui::SoundCue& cue)
{
    if (cue.sound.empty()) {
        return {};
    }
    const QResource file(
        QStringLiteral(":/ui/sound/effects/%1.raw").arg(QString::fromUtf8(cue.sound.text())));
    return {{file.data(), static_cast<std::size_t>(file.size())}, cue.gain, cue.pitch, cue.pan};
}

} // namespace app
