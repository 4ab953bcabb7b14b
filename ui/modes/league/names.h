#pragma once

#include "game/league/drill.h"
#include "game/league/rivals.h"
#include "game/run/run_summary.h"
#include "ui/resource_names.h"

#include <QString>

/// The names and pictures of League's characters, arenas, drills and prizes.
namespace ui::league {

struct Character {
    enum class Species : std::uint8_t { Bird, Pig };

    const char* untranslatedName = nullptr;
    Art portrait; ///< Square.
    Art kart;     ///< 76 by 60, facing right. In a match its paint takes the team's colour.
    Species species = Species::Pig;

    QString name() const;
};

/// The looks that a person's Seat::character picks. Trophies unlock all but the first.
inline constexpr int birdLookCount = 4;

/// The birds' looks, the bird that the computer drives beside a person, and the pigs by Rival.
inline constexpr std::array<Character, birdLookCount + 2 + game::league::rivalCount> characters{{
    {QT_TRANSLATE_NOOP("ui::Text", "Dart"), "face-dart"_art, "kart-dart"_art, Character::Species::Bird},
    {QT_TRANSLATE_NOOP("ui::Text", "Dune"), "face-dune"_art, "kart-dune"_art, Character::Species::Bird},
    {QT_TRANSLATE_NOOP("ui::Text", "Comet"), "face-comet"_art, "kart-comet"_art, Character::Species::Bird},
    {QT_TRANSLATE_NOOP("ui::Text", "Crown"), "face-crown"_art, "kart-crown"_art, Character::Species::Bird},
    {QT_TRANSLATE_NOOP("ui::Text", "Sunny"), "face-wingmate"_art, "kart-wingmate"_art,
     Character::Species::Bird},
    {QT_TRANSLATE_NOOP("ui::Text", "Pig"), "face-pig"_art, "kart-tub"_art},
    {QT_TRANSLATE_NOOP("ui::Text", "Mitts"), "face-keeper"_art, "kart-keeper"_art},
    {QT_TRANSLATE_NOOP("ui::Text", "Breeze"), "face-flyer"_art, "kart-flyer"_art},
    {QT_TRANSLATE_NOOP("ui::Text", "Tusk"), "face-bully"_art, "kart-bully"_art},
    {QT_TRANSLATE_NOOP("ui::Text", "Twirl"), "face-acrobat"_art, "kart-acrobat"_art},
    {QT_TRANSLATE_NOOP("ui::Text", "Truffle"), "face-dribbler"_art, "kart-dribbler"_art},
    {QT_TRANSLATE_NOOP("ui::Text", "Summit"), "face-climber"_art, "kart-climber"_art},
    {QT_TRANSLATE_NOOP("ui::Text", "Turbo"), "face-racer"_art, "kart-racer"_art},
    {QT_TRANSLATE_NOOP("ui::Text", "Bandit"), "face-poacher"_art, "kart-poacher"_art},
}};

/// A look that this version does not know is the first.
const Character& birdCharacter(int look);
const Character& rivalCharacter(game::league::Rival rival);
/// Where a seat names no character, the first seat's team are birds and the others pigs.
const Character& characterOf(const game::Setup& setup, int seat);
/// Its place in `characters`.
int characterNumber(const game::Setup& setup, int seat);
/// For a seat whose player has given no name: "Bird", "Player 3", "CPU", or a rival's name.
QString seatName(const game::Setup& setup, int seat);
/// Who drove for a team, each name once.
QStringList namesInTeam(const game::RunSummary& run, int team);
/// The same in one phrase, such as "Ana and CPU".
QString teamName(const game::RunSummary& run, int team);
/// The same, of the team with more goals.
QString leadersName(const game::RunSummary& run);

QString arenaName(game::league::ArenaId arena);
/// 16 by 9.
Art arenaThumbnail(game::league::ArenaId arena);

QString drillName(game::league::DrillId drill);
/// What passes an attempt, in one short line.
QString drillTask(game::league::DrillId drill);

/// 56 by 72. Grade::None has no drawing.
Art medalArt(game::league::Grade grade);

// Cups count from 1.
QString cupName(int cup);
/// Square.
Art trophyArt(int cup);

} // namespace ui::league
