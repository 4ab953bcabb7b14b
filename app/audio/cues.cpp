#include "app/audio/cues.h"

#include <QResource>

#include <map>

namespace app {
namespace {

/// The loops ask in every frame, and a search of the resources is slow.
Clip clipOf(ui::Sound sound)
{
    static std::map<std::string_view, Clip> known;
    const auto [entry, isNew] = known.try_emplace(sound.text());
    if (isNew) {
        const QResource file(
            QStringLiteral(":/ui/sound/effects/%1.raw").arg(QString::fromUtf8(sound.text())));
        entry->second = {file.data(), static_cast<std::size_t>(file.size())};
    }
    return entry->second;
}

} // namespace

Cue cueFor(const ui::SoundCue& cue)
{
    if (cue.sound.empty()) {
        return {};
    }
    return {clipOf(cue.sound), cue.gain, cue.pitch, cue.pan};
}

} // namespace app
