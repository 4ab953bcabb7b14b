#include "ui/modes/campaign/medals.h"

#include "ui/text.h"

namespace ui::campaign {

MedalFaces medalFaces()
{
    return {
        {"medal-first-boss", Metal::Bronze, "boss-baron"_art, Text::tr("The Bigger They Are"),
         Text::tr("Beat a boss.")},
        {"medal-first-capture", Metal::Bronze, "hit-box"_art, Text::tr("Captured"),
         Text::tr("End a boss's phase in time, with no hit and no bomb.")},
        {"medal-broken-part", Metal::Bronze, "boss-crusher"_art, Text::tr("Spare Parts"),
         Text::tr("Break a part off a boss.")},
        {"medal-unharmed", Metal::Silver, "pickup-shield"_art, Text::tr("Not a Feather Ruffled"),
         Text::tr("Clear a whole stage unharmed.")},
        {"medal-gold-100", Metal::Bronze, "button-special"_art, Text::tr("Alchemist"),
         Text::tr("Turn 100 shots into gold at once.")},
        {"medal-gold-400", Metal::Gold, "clear-mark"_art, Text::tr("Midas"),
         Text::tr("Turn 400 shots into gold at once.")},
        {"medal-multiplier-50", Metal::Silver, "enemy-freighter"_art, Text::tr("Compound Interest"),
         Text::tr("Raise the chain to ×50.")},
        {"medal-revival", Metal::Bronze, "wingmate-0"_art, Text::tr("No Bird Left Behind"),
         Text::tr("Revive a fallen partner.")},
        {"medal-patience", Metal::Silver, "boss-astronomer"_art, Text::tr("All the Time in the World"),
         Text::tr("Outlast a boss's timer, with no life lost so far.")},
        {"medal-clear", Metal::Silver, "boss-queen"_art, Text::tr("The Sky Is Free"),
         Text::tr("Clear the campaign without a retry.")},
        {"medal-clear-hard", Metal::Silver, "boss-admiral"_art, Text::tr("Hard-Boiled"),
         Text::tr("Clear the campaign on Hard or Expert, without a retry.")},
        {"medal-clear-expert", Metal::Gold, "enemy-spinner"_art, Text::tr("Top of the Pecking Order"),
         Text::tr("Clear the campaign on Expert, without a retry.")},
        {"medal-no-bombs", Metal::Gold, "pickup-bomb"_art, Text::tr("Sealed and Unopened"),
         Text::tr("Clear the campaign without dropping a bomb.")},
        {"medal-no-losses", Metal::Gold, "pickup-life"_art, Text::tr("One Life Is Plenty"),
         Text::tr("Clear the campaign without losing a life.")},
        {"medal-every-bird", Metal::Silver, "bird-cheering"_art, Text::tr("Birds of a Feather"),
         Text::tr("Clear the campaign with each of the three birds.")},
        {"medal-boss-rush", Metal::Silver, "boss-sapper"_art, Text::tr("Next, Please"),
         Text::tr("Clear Boss Rush.")},
        {"medal-seventh-stage", Metal::Gold, "gravity-well"_art, Text::tr("Seventh Heaven"),
         Text::tr("Clear the seventh stage.")},
        {"medal-every-capture", Metal::Gold, "enemy-pylon"_art, Text::tr("The Full Set"),
         Text::tr("Capture every named phase, in practice or in earnest.")},
    };
}

} // namespace ui::campaign
