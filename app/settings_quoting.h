#pragma once

#include <QString>

namespace app {

/// Text as a value in the settings file. The quotes and escapes are those of QSettings, which 1.0.0 used.
QString quotedSetting(const QString& text);
/// A quote or backslash that QSettings would not have written stands for itself.
QString unquotedSetting(QString value);

} // namespace app
