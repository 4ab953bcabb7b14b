#include "ui/modes/classic/medals.h"

#include "ui/text.h"

namespace ui::classic {

MedalFaces medalFaces()
{
    return {
        {"medal-classic-300", Metal::Bronze, "pig"_art, Text::tr("Pig Popper"),
         Text::tr("Score 300 points.")},
        {"medal-classic-1500", Metal::Gold, "bird-0"_art, Text::tr("Night Watch"),
         Text::tr("Score 1,500 points.")},
        {"medal-classic-pacifist", Metal::Silver, "feather"_art, Text::tr("Live and Let Live"),
         Text::tr("Last a minute without shooting a pig.")},
        {"medal-classic-sweep", Metal::Silver, "fx-sparkle"_art, Text::tr("Clean Sweep"),
         Text::tr("Shoot 40 pigs in the first half minute.")},
        {"medal-classic-whisker", Metal::Bronze, "enemy-diver"_art, Text::tr("By a Whisker"),
         Text::tr("Shoot a pig just as it reaches you.")},
        {"medal-classic-high-ground", Metal::Bronze, "enemy-rock-large"_art, Text::tr("The High Ground"),
         Text::tr("Shoot a pig from the top quarter of the sky.")},
    };
}

} // namespace ui::classic
