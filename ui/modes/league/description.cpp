#include "game/league/cup.h"
#include "game/league/league.h"
#include "game/league/options.h"
#include "ui/modes/league/arena_look.h"
#include "ui/modes/league/drill_medals.h"
#include "ui/modes/league/match_end_page.h"
#include "ui/modes/league/medals.h"
#include "ui/modes/league/names.h"
#include "ui/modes/league/picture.h"
#include "ui/modes/league/setup_page.h"
#include "ui/modes/league/sounds.h"
#include "ui/modes/league/training_end_page.h"
#include "ui/modes/mode_description.h"
#include "ui/run_text.h"
#include "ui/text.h"
#include "ui/widgets/illustration.h"

namespace ui::league {

namespace {

using namespace game::league;

QString verdictOf(const game::RunSummary& run)
{
    const game::Result& result = run.result;
    if (!result.over()) {
        return Text::tr("Unfinished at %1–%2");
    }
    if (result.outcome == game::Outcome::FinalScore) {
        return Text::tr("Drawn %1–%2");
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
    MedalFaces medals() const override { return medalFaces(); }

    QString controlsText(const ControlNames& names, int player) const override
    {
        const auto name = [&](Control control) { return names.name(control, player); };
        return Text::tr("%1 to drive, %2 to jump, %3 to boost")
            .arg(names.sideways(player), name(Control::Jump), name(Control::Boost));
    }

    Help help(const ControlNames& names) const override
    {
        return {Text::tr("Score five goals before the other team does. Boost pushes along your nose, so you "
                         "can fly, and it refills on the ground."),
                {controlsSection(*this, names,
                                 {2,
                                  Text::tr("Hold the left button to drive toward the pointer, and raise it "
                                           "to jump. The right button boosts."),
                                  Text::tr("The kart drives toward your finger. A second finger boosts.")}),
                 {Text::tr("On the pitch"),
                  {{birdCharacter(0).kart, Text::tr("Flip"),
                    Text::tr("Jump again while you steer left or right. A flip that starts just as you reach "
                             "the ball strikes it hardest.")},
                   {rivalCharacter(Rival::Climber).kart, Text::tr("Walls"),
                    Text::tr("Keep driving at a wall, and you climb it.")},
                   {"ball"_art, Text::tr("The ball"),
                    Text::tr("A ball that settles on your roof rides along. Jump to flick it.")}}}}};
    }

    QStringList traitsOf(const game::Setup& setup) const override
    {
        if (const int drill = setup.get(drillOption); isTraining(setup)) {
            return {drill > 0 ? drillName(static_cast<DrillId>(drill - 1)) : Text::tr("Free play")};
        }
        if (const int cup = setup.get(cupOption); cup > 0) {
            const int round = setup.get(roundOption);
            return {cupName(cup),
                    round == finalRound ? Text::tr("The final") : Text::tr("Round %1").arg(round)};
        }
        QStringList traits;
        if (setup.players < kartCountOf(setup)) {
            traits << difficultyName(setup.difficulty);
        }
        if (setup.get(teamSizeOption) > 1) {
            traits << Text::tr("2 against 2");
        }
        if (setup.players > 1) {
            traits << QStringList{setup.get(teamSizeOption) > 1 && !isBetweenPeople(setup)
                                      ? Text::tr("Partners")
                                      : Text::tr("Two players"),
                                  Text::tr("Three players"), Text::tr("Four players")}
                          .at(setup.players - 2);
        }
        if (const int goals = setup.get(handicapOption); goals != 0) {
            traits << (goals > 0 ? Text::tr("Starts %1–0 up") : Text::tr("Starts 0–%1 down"))
                          .arg(std::abs(goals));
        }
        return traits;
    }

    QStringList choicesOf(const game::Setup& setup) const override
    {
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
        const game::Result& result = run.result;
        if (isTraining(run.setup)) {
            return (run.setup.get(drillOption) > 0 ? Text::tr("%1 of 5 passed") : Text::tr("Goals: %1"))
                .arg(result.score);
        }
        if (isBetweenPeople(run.setup) && result.outcome == game::Outcome::PlayerWins) {
            return Text::tr("%1 won %2–%3")
                .arg(leadersName(run), numberText(result.score), numberText(result.rivalScore));
        }
        return verdictOf(run).arg(result.score).arg(result.rivalScore);
    }

    QString recordText(const game::Setup& setup, const game::RunSummaries& runs) const override
    {
        const game::MatchRecord record = game::matchRecordOf(runs, game::categoryOf(setup));
        return record.matches() == 0 || isBetweenPeople(setup)
                   ? QString()
                   : Text::tr("Against %1: %2, %3")
                         .arg(difficultyName(setup.difficulty), Text::tr("%n won", nullptr, record.wins),
                              Text::tr("%n lost", nullptr, record.losses));
    }

    ScoreBreakdown breakdown(const game::Mode& game) const override
    {
        const Status status = game.as<League>().status();
        const auto [left, right] = status.teams;
        const bool training = status.drill || status.kartCount == 1;
        const auto versus = [training](int first, int second) {
            return training ? numberText(first) : QStringLiteral("%1 : %2").arg(first).arg(second);
        };
        return {{{Text::tr("Goals"), versus(left.goals, right.goals)},
                 {Text::tr("Shots"), versus(left.shots, right.shots)},
                 {Text::tr("Saves"), versus(left.saves, right.saves)}}};
    }

    std::unique_ptr<GamePicture> makePicture(const game::Setup& setup) const override
    {
        return std::make_unique<Picture>(setup);
    }

    std::unique_ptr<EndPage> makeEndPage(const Ending& ending, QWidget* view) const override
    {
        if (isTraining(ending.run.setup)) {
            return std::make_unique<TrainingEndPage>(ending, view);
        }
        return std::make_unique<MatchEndPage>(ending, view);
    }

    void addStatistics(Box& row, std::span<const game::RunSummary* const> runs,
                       const game::Progress& progress) const override
    {
        Box& column = row.addColumn(1).setGap(4);
        const auto addTotal = [&](const Wording& name, const auto& numberOf) {
            std::int64_t total = 0;
            for (const game::RunSummary* run : runs) {
                total += numberOf(*run);
            }
            column.addFigure(name, [total] { return numberText(total); });
        };
        addTotal([] { return Text::tr("Goals"); },
                 [](const game::RunSummary& run) { return run.result.score; });
        addTotal([] { return Text::tr("Saves"); },
                 [](const game::RunSummary& run) {
                     return std::clamp<std::int64_t>(game::numberIn(run.facts, "saves"), 0, run.ticks);
                 });
        Box& shelf = column.addRow(1);
        for (int cup = 1; cup <= cupCount; ++cup) {
            Box& place = shelf.addColumn(1).setGap(0);
            const bool won = progress.contains(trophyMilestone(cup));
            place.addPicture(won ? trophyArt(cup) : "clear-mark-empty"_art,
                             won ? QSizeF(80, 80) : QSizeF(40, 40));
            place.addLabel([cup] { return cupName(cup); }, {14, won ? colour::yellow : colour::pale});
        }
        addDrillMedals(column, progress);
    }

    SetupPageMaker setupPage() const override { return makeSetupPage<LeagueSetupPage>; }
    bool endingConcedes(const game::Setup& setup) const override
    {
        return !isBetweenPeople(setup) && !isTraining(setup);
    }

    Track music(const game::Mode& game) const override
    {
        return {lookOf(game.as<League>().tuning().arena).tune};
    }
    SoundCue soundOf(const game::Event& event, const game::Setup& setup) const override
    {
        return matchSoundOf(event, setup);
    }
    SoundLoops loops(const game::Mode& game) const override { return matchLoops(game.as<League>().status()); }
};

} // namespace

const ModeDescription& description()
{
    static const Description instance;
    return instance;
}

} // namespace ui::league
