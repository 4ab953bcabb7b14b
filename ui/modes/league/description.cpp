#include "game/league/league.h"
#include "game/league/options.h"
#include "ui/modes/league/arena_look.h"
#include "ui/modes/league/match_end_page.h"
#include "ui/modes/league/names.h"
#include "ui/modes/league/picture.h"
#include "ui/modes/league/setup_page.h"
#include "ui/modes/league/sounds.h"
#include "ui/modes/mode_description.h"
#include "ui/run_text.h"
#include "ui/text.h"

namespace ui::league {

namespace {

QString verdictOf(const game::RunSummary& run)
{
    const game::Result& result = run.result;
    if (!result.over()) {
        return Text::tr("Unfinished at %1–%2");
    }
    if (result.outcome == game::Outcome::FinalScore) {
        return Text::tr("Drawn %1–%2");
    }
    if (run.setup.players > 1) {
        return result.score > result.rivalScore ? Text::tr("Bird won %1–%2") : Text::tr("Pig won %1–%2");
    }
    if (result.outcome == game::Outcome::PlayerWins) {
        return Text::tr("Won %1–%2");
    }
    return run.endedByPlayer ? Text::tr("Lost %1–%2, conceded") : Text::tr("Lost %1–%2");
}

class Description : public ModeDescription {
public:
    QString name() const override { return Text::tr("League"); }
    Art card() const override { return "card-league"_art; }

    QString controlsText(const ControlNames& names, int player) const override
    {
        const auto name = [&](Control control) { return names.name(control, player); };
        return Text::tr("%1 to drive, %2 to jump, %3 to boost")
            .arg(names.sideways(player), name(Control::Jump), name(Control::Boost));
    }

    Help help(const ControlNames& names) const override
    {
        return {Text::tr("Score five goals before the pig does. You can jump again in the air, turn there, "
                         "and boost along your nose to fly. Boost refills on the ground."),
                {controlsSection(*this, names,
                                 {2,
                                  Text::tr("Hold the left button to drive toward the pointer, and raise it "
                                           "to jump. The right button boosts."),
                                  Text::tr("The kart drives toward your finger. A second finger boosts.")}),
                 {Text::tr("On the pitch"),
                  {{"kart-dart"_art, Text::tr("You"), Text::tr("You defend the goal on the left.")},
                   {"kart-tub"_art, Text::tr("The pig"), Text::tr("Driven by the CPU, or by a friend.")},
                   {"ball"_art, Text::tr("The ball"),
                    Text::tr("The goals are raised. A kart on its wheels lifts the ball, and one in the air "
                             "drives it flat.")}}}}};
    }

    QStringList traitsOf(const game::Setup& setup) const override
    {
        return {setup.players > 1 ? Text::tr("Two players") : difficultyName(setup.difficulty)};
    }

    QStringList choicesOf(const game::Setup& setup) const override
    {
        using namespace game::league;
        const int minutes = setup.get(minutesOption);
        QStringList choices{arenaName(static_cast<ArenaId>(setup.get(arenaOption))),
                            minutes > 0 ? Text::tr("%1 min").arg(minutes)
                                        : Text::tr("First to %1").arg(setup.get(goalsOption))};
        if (const int headStart = setup.get(handicapOption); headStart != 0) {
            choices << Text::tr("Starts at %1–%2").arg(std::max(headStart, 0)).arg(std::max(-headStart, 0));
        }
        if (setup.players < kartCountOf(setup)) {
            choices << Text::tr("CPU: %1").arg(difficultyName(setup.difficulty));
        }
        return choices;
    }

    QString seatText(const game::Setup& setup, int seat) const override
    {
        return setup.seats.at(seat).team == setup.seats.front().team ? Text::tr("Birds") : Text::tr("Pigs");
    }

    QString resultText(const game::RunSummary& run) const override
    {
        return verdictOf(run).arg(run.result.score).arg(run.result.rivalScore);
    }

    QString recordText(const game::Setup& setup, const game::RunSummaries& runs) const override
    {
        const game::MatchRecord record = game::matchRecordOf(runs, game::categoryOf(setup));
        return record.matches() == 0 || setup.players > 1
                   ? QString()
                   : Text::tr("Against %1: %2, %3")
                         .arg(difficultyName(setup.difficulty), Text::tr("%n won", nullptr, record.wins),
                              Text::tr("%n lost", nullptr, record.losses));
    }

    ScoreBreakdown breakdown(const game::Mode& game) const override
    {
        const auto versus = [](int bird, int pig) { return QStringLiteral("%1 : %2").arg(bird).arg(pig); };
        const auto [bird, pig] = game.as<game::league::League>().status().teams;
        return {{{Text::tr("Goals"), versus(bird.goals, pig.goals)},
                 {Text::tr("Shots"), versus(bird.shots, pig.shots)},
                 {Text::tr("Saves"), versus(bird.saves, pig.saves)}}};
    }

    std::unique_ptr<GamePicture> makePicture(const game::Setup& setup) const override
    {
        return std::make_unique<Picture>(setup);
    }

    std::unique_ptr<EndPage> makeEndPage(const Ending& ending, QWidget* view) const override
    {
        return std::make_unique<MatchEndPage>(ending, view);
    }

    SetupPageMaker setupPage() const override { return makeSetupPage<LeagueSetupPage>; }
    bool endingConcedes(const game::Setup& setup) const override { return setup.players == 1; }

    Track music(const game::Mode& game) const override
    {
        return {lookOf(game.as<game::league::League>().tuning().arena).tune};
    }
    SoundCue soundOf(const game::Event& event, const game::Setup& setup) const override
    {
        return matchSoundOf(event, setup);
    }
    SoundLoops loops(const game::Mode& game) const override
    {
        return stadiumLoops(game.as<game::league::League>().status());
    }
};

} // namespace

const ModeDescription& description()
{
    static const Description instance;
    return instance;
}

} // namespace ui::league
