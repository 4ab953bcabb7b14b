#pragma once

#include <QString>

/// The path of a mode's stored run, such as "league".
inline QString storedRun(const char* mode)
{
    return QStringLiteral(SOURCE_FOLDER "/tests/runs/%1.sbreplay").arg(QLatin1StringView(mode));
}
