#include "ui/modes/campaign/help.h"

#include "ui/text.h"

namespace ui::campaign {

HelpSection pickupsHelp()
{
    return {Text::tr("Pick-ups"),
            {{"pickup-spread"_art, Text::tr("Spread"),
              Text::tr("A fan of shots. Any weapon adds a level, up to three.")},
             {"pickup-piercing"_art, Text::tr("Piercing"), Text::tr("Goes through pigs and their shields.")},
             {"pickup-homing"_art, Text::tr("Homing"), Text::tr("Finds its own target.")},
             {"pickup-shield"_art, Text::tr("Shield"), Text::tr("Takes one hit for you.")},
             {"pickup-bomb"_art, Text::tr("Bomb"), Text::tr("Clears every shot and hurts every pig.")},
             {"pickup-life"_art, Text::tr("Heart"), Text::tr("One more life.")}}};
}

HelpSection enemiesHelp()
{
    return {
        Text::tr("Enemies"),
        {{"enemy-scout"_art, Text::tr("Scout"), Text::tr("Comes in files. Good for a chain.")},
         {"enemy-carrier"_art, Text::tr("Piglet"), Text::tr("Carries a pick-up.")},
         {"enemy-gunner"_art, Text::tr("Gunner"), Text::tr("Takes up a post and fires.")},
         {"enemy-diver"_art, Text::tr("Diver"), Text::tr("Aims, then dives at you.")},
         {"enemy-sniper"_art, Text::tr("Sniper"), Text::tr("Leave its line before it fires.")},
         {"enemy-spinner"_art, Text::tr("Spinner"), Text::tr("Fires all round.")},
         {"enemy-rock-large"_art, Text::tr("Asteroid"), Text::tr("Splits when it is shot.")},
         {"enemy-mine"_art, Text::tr("Mine"), Text::tr("Its blast sets off other mines, and wrecks pigs.")},
         {"gravity-well"_art, Text::tr("Gravity well"), Text::tr("Drags you, and bends every shot.")},
         {"enemy-escort"_art, Text::tr("Escort"), Text::tr("Must swing its shield aside to fire.")},
         {"enemy-pylon"_art, Text::tr("Laser gate"), Text::tr("Closes, unless you shoot a pylon down.")},
         {"boss-baron"_art, Text::tr("Boss"),
          Text::tr("Has three phases. A line or circle shows where a heavy attack will land.")}}};
}

} // namespace ui::campaign
