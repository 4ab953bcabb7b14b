#include "ui/modes/campaign/names.h"

#include "ui/text.h"

#include <array>

// Each list is in the order of its enum, or of the stages.
namespace ui::campaign {

using namespace game::campaign;
using game::daily::TwistId;

QString birdName(BirdKind bird)
{
    static constexpr std::array names{QT_TRANSLATE_NOOP("ui::Text", "Cardinal"),
                                      QT_TRANSLATE_NOOP("ui::Text", "Swift"),
                                      QT_TRANSLATE_NOOP("ui::Text", "Owl")};
    return Text::tr(names.at(static_cast<int>(bird)));
}

QString birdDescription(BirdKind bird)
{
    static constexpr std::array lines{
        QT_TRANSLATE_NOOP("ui::Text",
                          "The all-rounder. Wide feathers, close quills, and a bomb that sweeps the sky."),
        QT_TRANSLATE_NOOP("ui::Text",
                          "The fastest. Darts to the sides, a short piercing ray, and a lance of light."),
        QT_TRANSLATE_NOOP("ui::Text",
                          "The slowest. Wisps that seek, moons that burst, and a nova to shelter in.")};
    return Text::tr(lines.at(static_cast<int>(bird)));
}

QString stageName(int stage)
{
    static constexpr std::array names{
        QT_TRANSLATE_NOOP("ui::Text", "Night Sky"),      QT_TRANSLATE_NOOP("ui::Text", "Asteroid Belt"),
        QT_TRANSLATE_NOOP("ui::Text", "Minefield"),      QT_TRANSLATE_NOOP("ui::Text", "Gravity Well"),
        QT_TRANSLATE_NOOP("ui::Text", "Convoy"),         QT_TRANSLATE_NOOP("ui::Text", "Mother Ship"),
        QT_TRANSLATE_NOOP("ui::Text", "Hall of Mirrors")};
    return Text::tr(names.at(stage));
}

QString setPieceName(int stage)
{
    static constexpr std::array names{
        QT_TRANSLATE_NOOP("ui::Text", "Flying Circus"),  QT_TRANSLATE_NOOP("ui::Text", "The Canyon"),
        QT_TRANSLATE_NOOP("ui::Text", "The Long Fuse"),  QT_TRANSLATE_NOOP("ui::Text", "Maelstrom"),
        QT_TRANSLATE_NOOP("ui::Text", "Treasure Fleet"), QT_TRANSLATE_NOOP("ui::Text", "Trench Run"),
        QT_TRANSLATE_NOOP("ui::Text", "Starfall")};
    return Text::tr(names.at(stage));
}

Species midBossOf(int stage)
{
    using enum Species;
    return std::array{Balloonist, Prospector, Grenadier, Satellite, Tug, Butler, Mirror}.at(stage);
}

Species bossOf(int stage)
{
    using enum Species;
    return std::array{Baron, Crusher, Sapper, Astronomer, Admiral, Queen, GreatBoar}.at(stage);
}

QString midBossName(int stage)
{
    return speciesName(midBossOf(stage));
}

QString bossName(int stage)
{
    return speciesName(bossOf(stage));
}

QString speciesName(Species species)
{
    static constexpr std::array names{QT_TRANSLATE_NOOP("ui::Text", "Asteroid Rider"),
                                      QT_TRANSLATE_NOOP("ui::Text", "Scout"),
                                      QT_TRANSLATE_NOOP("ui::Text", "Piglet"),
                                      QT_TRANSLATE_NOOP("ui::Text", "Minelayer"),
                                      QT_TRANSLATE_NOOP("ui::Text", "Freighter"),
                                      QT_TRANSLATE_NOOP("ui::Text", "Escort"),
                                      QT_TRANSLATE_NOOP("ui::Text", "Turret"),
                                      QT_TRANSLATE_NOOP("ui::Text", "Large Rock"),
                                      QT_TRANSLATE_NOOP("ui::Text", "Small Rock"),
                                      QT_TRANSLATE_NOOP("ui::Text", "Mine"),
                                      QT_TRANSLATE_NOOP("ui::Text", "Gravity Well"),
                                      QT_TRANSLATE_NOOP("ui::Text", "Pylon"),
                                      QT_TRANSLATE_NOOP("ui::Text", "Diver"),
                                      QT_TRANSLATE_NOOP("ui::Text", "Gunner"),
                                      QT_TRANSLATE_NOOP("ui::Text", "Spinner"),
                                      QT_TRANSLATE_NOOP("ui::Text", "Sniper"),
                                      QT_TRANSLATE_NOOP("ui::Text", "The Admiral"),
                                      QT_TRANSLATE_NOOP("ui::Text", "The Astronomer"),
                                      QT_TRANSLATE_NOOP("ui::Text", "The Baron"),
                                      QT_TRANSLATE_NOOP("ui::Text", "The Crusher"),
                                      QT_TRANSLATE_NOOP("ui::Text", "The Queen"),
                                      QT_TRANSLATE_NOOP("ui::Text", "The Sapper"),
                                      QT_TRANSLATE_NOOP("ui::Text", "The Great Boar"),
                                      QT_TRANSLATE_NOOP("ui::Text", "Drone"),
                                      QT_TRANSLATE_NOOP("ui::Text", "Bomber"),
                                      QT_TRANSLATE_NOOP("ui::Text", "Prism"),
                                      QT_TRANSLATE_NOOP("ui::Text", "Comet"),
                                      QT_TRANSLATE_NOOP("ui::Text", "The Balloonist"),
                                      QT_TRANSLATE_NOOP("ui::Text", "The Prospector"),
                                      QT_TRANSLATE_NOOP("ui::Text", "The Grenadier"),
                                      QT_TRANSLATE_NOOP("ui::Text", "The Satellite"),
                                      QT_TRANSLATE_NOOP("ui::Text", "The Tug"),
                                      QT_TRANSLATE_NOOP("ui::Text", "The Butler"),
                                      QT_TRANSLATE_NOOP("ui::Text", "The Mirror"),
                                      QT_TRANSLATE_NOOP("ui::Text", "Wing Gun"),
                                      QT_TRANSLATE_NOOP("ui::Text", "Saw"),
                                      QT_TRANSLATE_NOOP("ui::Text", "Mortar"),
                                      QT_TRANSLATE_NOOP("ui::Text", "Moon"),
                                      QT_TRANSLATE_NOOP("ui::Text", "Deck Gun"),
                                      QT_TRANSLATE_NOOP("ui::Text", "Handmaid"),
                                      QT_TRANSLATE_NOOP("ui::Text", "Tusk")};
    static_assert(names.size() == speciesCount);
    return Text::tr(names.at(static_cast<int>(species)));
}

QString phaseName(BossPhaseId phase)
{
    static constexpr std::array names{"",
                                      QT_TRANSLATE_NOOP("ui::Text", "Hot Air"),
                                      QT_TRANSLATE_NOOP("ui::Text", "Panning for Gold"),
                                      QT_TRANSLATE_NOOP("ui::Text", "Short Fuse"),
                                      QT_TRANSLATE_NOOP("ui::Text", "Low Orbit"),
                                      QT_TRANSLATE_NOOP("ui::Text", "Tow Line"),
                                      QT_TRANSLATE_NOOP("ui::Text", "Dinner Is Served"),
                                      QT_TRANSLATE_NOOP("ui::Text", "Seven Years' Bad Luck"),
                                      QT_TRANSLATE_NOOP("ui::Text", "Strafing Run"),
                                      QT_TRANSLATE_NOOP("ui::Text", "Loop the Loop"),
                                      QT_TRANSLATE_NOOP("ui::Text", "Barrel Roll"),
                                      QT_TRANSLATE_NOOP("ui::Text", "Propeller Waltz"),
                                      QT_TRANSLATE_NOOP("ui::Text", "Gravel Rain"),
                                      QT_TRANSLATE_NOOP("ui::Text", "Pile Driver"),
                                      QT_TRANSLATE_NOOP("ui::Text", "Fault Line"),
                                      QT_TRANSLATE_NOOP("ui::Text", "Grindstone"),
                                      QT_TRANSLATE_NOOP("ui::Text", "Seed Bed"),
                                      QT_TRANSLATE_NOOP("ui::Text", "Creeping Barrage"),
                                      QT_TRANSLATE_NOOP("ui::Text", "Chain Reaction"),
                                      QT_TRANSLATE_NOOP("ui::Text", "Grand Finale"),
                                      QT_TRANSLATE_NOOP("ui::Text", "Epicycles"),
                                      QT_TRANSLATE_NOOP("ui::Text", "Binary Star"),
                                      QT_TRANSLATE_NOOP("ui::Text", "Retrograde"),
                                      QT_TRANSLATE_NOOP("ui::Text", "Orrery"),
                                      QT_TRANSLATE_NOOP("ui::Text", "Broadside"),
                                      QT_TRANSLATE_NOOP("ui::Text", "Torpedo Alley"),
                                      QT_TRANSLATE_NOOP("ui::Text", "Searchlights"),
                                      QT_TRANSLATE_NOOP("ui::Text", "High Tide"),
                                      QT_TRANSLATE_NOOP("ui::Text", "Rose Garden"),
                                      QT_TRANSLATE_NOOP("ui::Text", "Portcullis"),
                                      QT_TRANSLATE_NOOP("ui::Text", "Checkmate"),
                                      QT_TRANSLATE_NOOP("ui::Text", "Coronation"),
                                      QT_TRANSLATE_NOOP("ui::Text", "Constellation"),
                                      QT_TRANSLATE_NOOP("ui::Text", "Kaleidoscope"),
                                      QT_TRANSLATE_NOOP("ui::Text", "Meteor Storm"),
                                      QT_TRANSLATE_NOOP("ui::Text", "Event Horizon"),
                                      QT_TRANSLATE_NOOP("ui::Text", "Spiral Galaxy"),
                                      QT_TRANSLATE_NOOP("ui::Text", "Big Bang")};
    static_assert(names.size() == bossPhaseIdCount);
    return Text::tr(names.at(static_cast<int>(phase)));
}

QString twistName(TwistId twist)
{
    static constexpr std::array names{"",
                                      QT_TRANSLATE_NOOP("ui::Text", "Ricochet"),
                                      QT_TRANSLATE_NOOP("ui::Text", "Revenge"),
                                      QT_TRANSLATE_NOOP("ui::Text", "Glass Cannon"),
                                      QT_TRANSLATE_NOOP("ui::Text", "Crosswind"),
                                      QT_TRANSLATE_NOOP("ui::Text", "Point Blank"),
                                      QT_TRANSLATE_NOOP("ui::Text", "Gold Fever"),
                                      QT_TRANSLATE_NOOP("ui::Text", "Roulette"),
                                      QT_TRANSLATE_NOOP("ui::Text", "Black Hole"),
                                      QT_TRANSLATE_NOOP("ui::Text", "Seekers")};
    return Text::tr(names.at(static_cast<int>(twist)));
}

QString twistDescription(TwistId twist)
{
    static constexpr std::array lines{
        "",
        QT_TRANSLATE_NOOP("ui::Text", "Enemy shots bounce off the sides."),
        QT_TRANSLATE_NOOP("ui::Text", "Every pig fires back as it goes down."),
        QT_TRANSLATE_NOOP("ui::Text", "One life, and twice the damage."),
        QT_TRANSLATE_NOOP("ui::Text", "A shifting wind carries you and their shots."),
        QT_TRANSLATE_NOOP("ui::Text", "Your shots fall short, but hit twice as hard."),
        QT_TRANSLATE_NOOP("ui::Text", "No bombs, but the meter fills three times as fast."),
        QT_TRANSLATE_NOOP("ui::Text", "Full power, and another weapon every eight seconds."),
        QT_TRANSLATE_NOOP("ui::Text", "A gravity well wanders about the sky."),
        QT_TRANSLATE_NOOP("ui::Text", "Enemy shots bend toward you at first.")};
    return Text::tr(lines.at(static_cast<int>(twist)));
}

Epilogue epilogueOf(BirdKind bird)
{
    static constexpr std::array pictures{"ending-cardinal"_art, "ending-swift"_art, "ending-owl"_art};
    static constexpr std::array texts{
        QT_TRANSLATE_NOOP("ui::Text", "The dawn is back. Cardinal marks it with a victory speech, at five, "
                                      "every morning. The forest is beginning to see the Queen's point."),
        QT_TRANSLATE_NOOP("ui::Text", "The dawn is back, and Swift at last has nine days of breakfasts. It "
                                      "takes four seconds. Swift would like to know what is keeping lunch."),
        QT_TRANSLATE_NOOP("ui::Text",
                          "The dawn is back. Owl plumps the pillow, pulls up the quilt and at long last "
                          "shuts both eyes. Then every bird in the world starts to sing.")};
    return {pictures.at(static_cast<int>(bird)), Text::tr(texts.at(static_cast<int>(bird)))};
}

Epilogue extraEpilogue()
{
    return {"ending-great-boar"_art,
            Text::tr("The Great Boar nods off in the middle of his own story. Everyone tiptoes home, and the "
                     "dawn chorus is moved to half past ten.")};
}

} // namespace ui::campaign
