#include "ui/modes/daily/medals.h"

#include "ui/text.h"

namespace ui::daily {

MedalFaces medalFaces()
{
    return {
        {"medal-daily-boss", Metal::Bronze, "enemy-scout"_art, Text::tr("Early Bird"),
         Text::tr("Beat a boss.")},
        {"medal-daily-three-bosses", Metal::Gold, "enemy-gunner"_art, Text::tr("A Good Day's Work"),
         Text::tr("Beat three bosses in one run.")},
        {"medal-daily-glass", Metal::Silver, "shield"_art, Text::tr("Handle with Care"),
         Text::tr("Beat a boss on a Glass Cannon day.")},
        {"medal-daily-bare-hands", Metal::Silver, "enemy-mine"_art, Text::tr("Bare Wings"),
         Text::tr("Beat two bosses in one run without a bomb. Gold Fever does not count.")},
    };
}

} // namespace ui::daily
