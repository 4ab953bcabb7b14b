#pragma once

#include "ui/sound/sound_cue.h"

#include <QUrl>

namespace app {

using ui::Track;

inline QUrl sourceOf(Track track)
{
    return {QStringLiteral("qrc:/ui/sound/music/%1.ogg").arg(QString::fromUtf8(track.tune.text()))};
}

} // namespace app
