#include "ui/modes/league/names.h"

#include "game/league/options.h"
#include "ui/text.h"

namespace ui::league {

using namespace game::league;

QString Character::name() const
{
    return Text::tr(untranslatedName);
}

const Character& birdCharacter(int look)
{
    return characters.at(look < birdLookCount ? look : 0);
}

const Character& rivalCharacter(Rival rival)
{
    return characters.at(birdLookCount + 1 + static_cast<int>(rival));
}

const Character& characterOf(const game::Setup& setup, int seat)
{
    const auto& [team, character] = setup.seats.at(seat);
    const bool person = seat < setup.players;
    if (character != 0) {
        return person ? birdCharacter(character) : rivalCharacter(static_cast<Rival>(character));
    }
    if (team != setup.seats[0].team) {
        return rivalCharacter(Rival::None);
    }
    return characters.at(person ? 0 : birdLookCount);
}

int characterNumber(const game::Setup& setup, int seat)
{
    return static_cast<int>(&characterOf(setup, seat) - characters.data());
}

QString seatName(const game::Setup& setup, int seat)
{
    const Character& character = characterOf(setup, seat);
    if (seat >= setup.players) {
        return &character == &rivalCharacter(Rival::None) ? Text::tr("CPU") : character.name();
    }
    const bool birdAgainstPig =
        kartCountOf(setup) == 2 && characterOf(setup, 1).species == Character::Species::Pig;
    if (setup.players > 1 && !birdAgainstPig) {
        return Text::tr("Player %1").arg(seat + 1);
    }
    return character.species == Character::Species::Bird ? Text::tr("Bird") : Text::tr("Pig");
}

QStringList namesInTeam(const game::RunSummary& run, int team)
{
    QStringList names;
    for (int seat = 0; seat < kartCountOf(run.setup); ++seat) {
        const bool named = seat < std::ssize(run.seatNames) && !run.seatNames[seat].empty();
        if (run.setup.seats[seat].team == team) {
            names << (named ? QString::fromStdString(run.seatNames[seat]) : seatName(run.setup, seat));
        }
    }
    names.removeDuplicates();
    return names;
}

QString teamName(const game::RunSummary& run, int team)
{
    const QStringList names = namesInTeam(run, team);
    return names.size() == 2 ? Text::tr("%1 and %2").arg(names[0], names[1]) : names.value(0);
}

QString leadersName(const game::RunSummary& run)
{
    const int first = run.setup.seats[0].team;
    return teamName(run, run.result.score > run.result.rivalScore ? first : opponentOf(first));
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

Art medalArt(Grade grade)
{
    constexpr std::array medals{Art(), "medal-bronze"_art, "medal-silver"_art, "medal-gold"_art};
    return medals.at(static_cast<int>(grade));
}

QString cupName(int cup)
{
    return QStringList{Text::tr("Bronze Cup"), Text::tr("Silver Cup"), Text::tr("Gold Cup")}.at(cup - 1);
}

Art trophyArt(int cup)
{
    constexpr std::array trophies{"trophy-bronze"_art, "trophy-silver"_art, "trophy-gold"_art};
    return trophies.at(cup - 1);
}

} // namespace ui::league
