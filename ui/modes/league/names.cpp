#include "ui/modes/league/names.h"

#include "game/league/options.h"
#include "ui/text.h"

namespace ui::league {

using namespace game::league;

QString Driver::name() const
{
    return Text::tr(untranslatedName);
}

const Driver& birdDriver(int look)
{
    return drivers.at(look < birdLookCount ? look : 0);
}

const Driver& rivalDriver(Rival rival)
{
    return drivers.at(birdLookCount + 1 + static_cast<int>(rival));
}

const Driver& driverOf(const game::Setup& setup, int seat)
{
    const auto& [team, character] = setup.seats.at(seat);
    const bool person = seat < setup.players;
    if (character != 0) {
        return person ? birdDriver(character) : rivalDriver(static_cast<Rival>(character));
    }
    if (team != setup.seats[0].team) {
        return rivalDriver(Rival::None);
    }
    return drivers.at(person ? 0 : birdLookCount);
}

int driverNumber(const game::Setup& setup, int seat)
{
    return static_cast<int>(&driverOf(setup, seat) - drivers.data());
}

QString seatName(const game::Setup& setup, int seat)
{
    const Driver& driver = driverOf(setup, seat);
    if (seat >= setup.players) {
        return &driver == &rivalDriver(Rival::None) ? Text::tr("CPU") : driver.name();
    }
    const bool birdAgainstPig = kartCountOf(setup) == 2 && driverOf(setup, 1).species == Driver::Species::Pig;
    if (setup.players > 1 && !birdAgainstPig) {
        return Text::tr("Player %1").arg(seat + 1);
    }
    return driver.species == Driver::Species::Bird ? Text::tr("Bird") : Text::tr("Pig");
}

QString arenaName(ArenaId arena)
{
    const std::array names{Text::tr("Stadium"), Text::tr("Hoops"), Text::tr("Volley"), Text::tr("Moon")};
    return names.at(static_cast<int>(arena));
}

Art arenaThumbnail(ArenaId arena)
{
    constexpr std::array thumbnails{"thumbnail-stadium"_art, "thumbnail-hoops"_art, "thumbnail-volley"_art,
                                    "thumbnail-moon"_art};
    return thumbnails.at(static_cast<int>(arena));
}

QString drillName(DrillId drill)
{
    const std::array<QString, drillCount> names{
        Text::tr("First Shot"),   Text::tr("Jump Shot"), Text::tr("Goalkeeper"), Text::tr("Flip Shot"),
        Text::tr("Carry"),        Text::tr("Wall Ride"), Text::tr("Power Shot"), Text::tr("Basket"),
        Text::tr("Over the Net"), Text::tr("Aerial")};
    return names.at(static_cast<int>(drill));
}

QString drillTask(DrillId drill)
{
    const std::array<QString, drillCount> tasks{
        Text::tr("Drive into the ball to score"),
        Text::tr("Jump, and score with a touch in the air"),
        Text::tr("Keep the ball out of your goal"),
        Text::tr("Jump again while steering, and score with the flip"),
        Text::tr("Carry the ball along on your roof"),
        Text::tr("Drive up the wall and touch the ball"),
        Text::tr("Flip just as you reach the ball, and score"),
        Text::tr("Lob the ball into the basket"),
        Text::tr("Send the ball back over the net"),
        Text::tr("Boost up, and score from above the line")};
    return tasks.at(static_cast<int>(drill));
}

Art medalArt(Medal medal)
{
    constexpr std::array medals{Art(), "medal-bronze"_art, "medal-silver"_art, "medal-gold"_art};
    return medals.at(static_cast<int>(medal));
}

Art trophyArt(int season)
{
    constexpr std::array trophies{"trophy-bronze"_art, "trophy-silver"_art, "trophy-gold"_art};
    return trophies.at(season);
}

} // namespace ui::league
