#include "app/network/player_name.h"

#include <QRegularExpression>

namespace app::network {

QString cleanName(const QString& name)
{
    constexpr int mostCodePoints = 16; // A run can store that many of any kind. OnlinePage tells the player.
    static const QRegularExpression unprintable(QStringLiteral(R"(\p{C})"));
    const std::u32string kept = name.simplified().toStdU32String().substr(0, mostCodePoints);
    return QString::fromStdU32String(kept).remove(unprintable).simplified();
}

} // namespace app::network
