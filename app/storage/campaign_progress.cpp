#include "app/storage/campaign_progress.h"

#include "game/run/setup.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace app {
namespace {

QString markerPath(const QString& folder, int stage)
{
    return folder + u"/reached-stage-"_s + QString::number(stage + 1);
}

} // namespace

int readFurthestStage(const QString& folder)
{
    int stage = game::stageCount - 1;
    while (stage > 0 && !QFile::exists(markerPath(folder, stage))) {
        --stage;
    }
    return stage;
}

std::optional<QString> writeStageReached(const QString& folder, int stage)
{
    QDir().mkpath(folder);
    QFile marker(markerPath(folder, stage));
    if (marker.exists() || marker.open(QIODevice::WriteOnly)) {
        return std::nullopt;
    }
    return marker.errorString();
}

} // namespace app
