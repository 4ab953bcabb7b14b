#pragma once

#include <QMap>
#include <QString>

#include <optional>

namespace app {

/// Lower-case names, such as "sound/music", and their values as the file spells them.
using SettingTexts = QMap<QString, QString>;

struct SettingLine {
    int number = 0; ///< From 1.
    QString text;
    QString name; ///< Empty if the line is not `name=value`.
    QString value;
};

/// Every line but comments, blank lines and section headings. Nothing if the file is there but unreadable.
std::optional<QList<SettingLine>> readSettingLines(const QString& path);

/// Rewrites or adds the lines of `changes`, and keeps all others. On failure the old file stays as it was.
bool changeSettingLines(const QString& path, const SettingTexts& changes);

} // namespace app
