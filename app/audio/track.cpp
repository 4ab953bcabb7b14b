#include "app/audio/track.h"

namespace app {
namespace {

const char* nameOf(Track track)
{
    switch (track) {
    case Track::Menu:
        return "menu";
    case Track::Battle:
        return "battle";
    case Track::League:
        return "league";
    case Track::StageA:
        return "stage-a";
    case Track::StageB:
        return "stage-b";
    case Track::StageC:
        return "stage-c";
    case Track::Boss:
        return "boss";
    }
    return "";
}

} // namespace

QUrl sourceOf(Track track)
{
    return {QStringLiteral("qrc:/ui/sound/music/%1.ogg").arg(QLatin1String(nameOf(track)))};
}

float gainOf(Track track)
{
    return track == Track::Menu ? 1.0F / 3 : 1.0F;
}

} // namespace app
