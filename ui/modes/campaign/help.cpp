#include "ui/modes/campaign/help.h"

#include "ui/modes/campaign/names.h"
#include "ui/modes/campaign/sprites.h"
#include "ui/text.h"

namespace ui::campaign {

using game::campaign::BirdKind;
using game::campaign::Species;

HelpSection scoringHelp()
{
    return {Text::tr("Scoring"),
            {{"gem"_art, Text::tr("Gems"),
              Text::tr("They raise the chain, which multiplies your points. A hit halves it. Fly above the "
                       "green marks to draw them all in.")},
             {"hud-meter"_art, Text::tr("Meter"), Text::tr("Near misses and hits from close by fill it.")},
             {"gem-gold"_art, Text::tr("Gold"),
              Text::tr("Worth five gems. Spend the meter when the sky is fullest.")},
             {"hud-boss"_art, Text::tr("Capture"),
              Text::tr("End a boss's phase in time, with no hit and no bomb, for a bonus.")}}};
}

HelpSection birdsHelp(int players)
{
    HelpSection section{Text::tr("Birds"), {}};
    for (const BirdKind bird : {BirdKind::Cardinal, BirdKind::Swift, BirdKind::Owl}) {
        section.topics.push_back({birdPortrait(bird), birdName(bird), birdDescription(bird)});
    }
    if (players > 1) {
        section.topics.push_back({"escape-egg"_art, Text::tr("A fallen partner"),
                                  Text::tr("Stay close to the egg until it hatches.")});
    }
    return section;
}

HelpSection pickupsHelp()
{
    return {
        Text::tr("Pick-ups"),
        {{"pickup-spread"_art, Text::tr("Spread"),
          Text::tr("A fan of shots. Any weapon adds a level, up to three.")},
         {"pickup-piercing"_art, Text::tr("Piercing"), Text::tr("Goes through pigs and their shields.")},
         {"pickup-homing"_art, Text::tr("Homing"), Text::tr("Finds its own target.")},
         {"pickup-shield"_art, Text::tr("Shield"), Text::tr("Takes one hit for you.")},
         {"pickup-bomb"_art, Text::tr("Bomb"), Text::tr("Clears the shots and hurts the pigs in its reach.")},
         {"pickup-life"_art, Text::tr("Heart"), Text::tr("One more life.")}}};
}

HelpSection enemiesHelp()
{
    const auto topic = [](Species species, const QString& text) {
        return HelpTopic{lookOf(species).sprite.art, speciesName(species), text};
    };
    return {Text::tr("Enemies"),
            {topic(Species::Scout, Text::tr("Comes in single file. Good for a chain.")),
             topic(Species::Carrier, Text::tr("Carries a pick-up.")),
             topic(Species::Gunner, Text::tr("Takes up a post and fires.")),
             topic(Species::Diver, Text::tr("Aims, then dives at you.")),
             topic(Species::Sniper, Text::tr("Leave its line before it fires.")),
             topic(Species::Spinner, Text::tr("Fires all round.")),
             {"enemy-rock-large"_art, Text::tr("Asteroid"), Text::tr("Splits when it is shot.")},
             topic(Species::Mine, Text::tr("Its blast sets off other mines, and wrecks pigs.")),
             {"gravity-well"_art, Text::tr("Gravity well"), Text::tr("Drags you, and bends every shot.")},
             topic(Species::Escort, Text::tr("Must swing its shield aside to fire.")),
             {"enemy-pylon"_art, Text::tr("Laser gate"), Text::tr("Closes, unless you shoot a pylon down.")},
             topic(Species::Prism, Text::tr("Its shots bounce off the sides.")),
             topic(Species::Comet, Text::tr("Marks its path, and leaves a tail of shots.")),
             {"boss-baron"_art, Text::tr("Boss"),
              Text::tr("Break its two parts to change its attack. A line or circle shows where a heavy "
                       "attack will land.")}}};
}

} // namespace ui::campaign
