#include "ui/modes/league/medals.h"

#include "game/league/cup.h"
#include "ui/modes/league/names.h"
#include "ui/text.h"

namespace ui::league {

MedalFaces medalFaces()
{
    return {
        {"medal-league-win", Metal::Bronze, "ball"_art, Text::tr("Off the Mark"), Text::tr("Beat the CPU.")},
        {"medal-league-hard", Metal::Gold, "face-bully"_art, Text::tr("Giant Slaying"),
         Text::tr("Beat Hard, with three goals or more.")},
        {"medal-league-clean-sheet", Metal::Silver, "face-keeper"_art, Text::tr("Clean Sheet"),
         Text::tr("Win 5–0 on Normal or Hard.")},
        {"medal-league-power", Metal::Bronze, "kart-comet"_art, Text::tr("Thunderbolt"),
         Text::tr("Time a flip so that it strikes at full power.")},
        {"medal-league-own-goal", Metal::Bronze, "bird-sad"_art, Text::tr("Wrong End"),
         Text::tr("Score an own goal. It happens to everyone.")},
        {"medal-league-hoops", Metal::Bronze, "face-acrobat"_art, Text::tr("Nothing but Net"),
         Text::tr("Beat the CPU at hoops.")},
        {"medal-league-volley", Metal::Bronze, "face-flyer"_art, Text::tr("Over the Top"),
         Text::tr("Beat the CPU over the net.")},
        {"medal-league-moon", Metal::Bronze, "kart-flyer"_art, Text::tr("One Small Kick"),
         Text::tr("Beat the CPU on the moon.")},
        {"medal-league-golden-goal", Metal::Silver, "kart-crown"_art, Text::tr("Golden Boot"),
         Text::tr("Beat the CPU with a golden goal.")},
        {"medal-league-doubles", Metal::Silver, "pig-cheering"_art, Text::tr("Double Act"),
         Text::tr("Win two against two, on Normal or Hard.")},
        {"medal-league-last-cup", Metal::Gold, trophyArt(game::league::cupCount),
         Text::tr("Champion of Champions"), Text::tr("Win the last cup.")},
        {"medal-league-drills", Metal::Gold, medalArt(game::league::Grade::Gold),
         Text::tr("Top of the Class"), Text::tr("Win gold in every drill.")},
    };
}

} // namespace ui::league
