#include "app/storage/progress_folder.h"

#include <QDir>
#include <QFile>

namespace app {

game::Progress readProgress(const QString& folder)
{
    game::Progress progress;
    for (const QString& name : QDir(folder).entryList(QDir::Files, QDir::Unsorted)) {
        progress.insert(name.toLower().toStdString());
    }
    return progress;
}

std::optional<QString> writeMilestone(const QString& folder, const std::string& name)
{
    QDir().mkpath(folder);
    QFile marker(folder + u'/' + QString::fromStdString(name));
    if (marker.exists() || marker.open(QIODevice::WriteOnly)) {
        return std::nullopt;
    }
    return marker.errorString();
}

} // namespace app
