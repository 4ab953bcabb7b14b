#include "ui/modes/campaign/names.h"

#include "ui/text.h"

#include <array>

namespace ui::campaign {

QString stageName(int stage)
{
    static constexpr std::array names{
        QT_TRANSLATE_NOOP("ui::Text", "Night Sky"), QT_TRANSLATE_NOOP("ui::Text", "Asteroid Belt"),
        QT_TRANSLATE_NOOP("ui::Text", "Minefield"), QT_TRANSLATE_NOOP("ui::Text", "Gravity Well"),
        QT_TRANSLATE_NOOP("ui::Text", "Convoy"),    QT_TRANSLATE_NOOP("ui::Text", "Mother Ship")};
    return Text::tr(names.at(stage));
}

QString bossName(int stage)
{
    static constexpr std::array names{
        QT_TRANSLATE_NOOP("ui::Text", "The Baron"),   QT_TRANSLATE_NOOP("ui::Text", "The Crusher"),
        QT_TRANSLATE_NOOP("ui::Text", "The Sapper"),  QT_TRANSLATE_NOOP("ui::Text", "The Astronomer"),
        QT_TRANSLATE_NOOP("ui::Text", "The Admiral"), QT_TRANSLATE_NOOP("ui::Text", "The Queen")};
    return Text::tr(names.at(stage));
}

} // namespace ui::campaign
