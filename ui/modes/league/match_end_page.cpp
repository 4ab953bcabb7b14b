#include "ui/modes/league/match_end_page.h"

#include "game/league/league.h"
#include "game/league/options.h"
#include "game/league/rivalry.h"
#include "ui/modes/league/cup_table.h"
#include "ui/modes/league/names.h"
#include "ui/widgets/label.h"

namespace ui::league {
namespace {

using namespace Qt::StringLiterals;
using namespace game::league;

QString verdict(const game::RunSummary& run)
{
    const game::Result& result = run.result;
    if (result.outcome == game::Outcome::CpuWins && run.endedByPlayer) {
        return MatchEndPage::tr("You conceded");
    }
    if (result.outcome == game::Outcome::FinalScore) {
        return MatchEndPage::tr("A draw");
    }
    if (!isBetweenPeople(run.setup)) {
        return result.outcome == game::Outcome::PlayerWins ? MatchEndPage::tr("You win!")
                                                           : MatchEndPage::tr("The CPU wins");
    }
    return MatchEndPage::tr("Victory for %1!").arg(leadersName(run));
}

Art portrait(const game::Result& result)
{
    if (result.outcome == game::Outcome::FinalScore) {
        return "ball"_art;
    }
    if (result.outcome == game::Outcome::CpuWins) {
        return "bird-sad"_art;
    }
    return result.score > result.rivalScore ? "bird-cheering"_art : "pig-cheering"_art;
}

} // namespace

MatchEndPage::MatchEndPage(const Ending& ending, QWidget* view)
    : ResultsPage(
          ending, moodOf(ending.run.result), [run = ending.run] { return verdict(run); }, view)
{
    const Status status = ending.game.as<League>().status();
    const int cup = run().assists.takenOver ? 0 : run().setup.get(cupOption);
    addScore(status);
    if (const int full = run().setup.get(goalsOption);
        cup > 0 && run().result.outcome == game::Outcome::CpuWins && run().result.rivalScore < full) {
        figures().addLabel([this, full] { return tr("Awarded %1–%2").arg(run().result.score).arg(full); },
                           {16, colour::yellow, true});
    }

    addComparisons(status);
    if (cup > 0) {
        addCup(ending, cup);
        return;
    }
    picture().addPicture(portrait(run().result), {220, 220});
    if (!run().assists.takenOver) {
        addRivalry(ending.runs);
        setPlayAgainText([] { return tr("Rematch (R)"); });
    }
}

MatchEndPage::Mood MatchEndPage::moodOf(const game::Result& result)
{
    if (result.outcome == game::Outcome::FinalScore) {
        return Mood::Neutral;
    }
    return result.outcome == game::Outcome::CpuWins ? Mood::Defeat : Mood::Victory;
}

void MatchEndPage::addScore(const Status& status)
{
    Box& score = figures().addRow();
    for (int team = 0; team < teamCount; ++team) {
        Box& column = score.addColumn(1).setGap(0);
        column.setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        column.addStretch();
        const qsizetype count = namesInTeam(run(), team).size();
        for (qsizetype place = 0; place < count; ++place) {
            column
                .addLabel([this, team, place] { return namesInTeam(run(), team).value(place); },
                          {count > 1 ? 15 : 18, colour::sides[team], true})
                .elide();
        }
        column.addHeading([goals = status.teams[team].goals] { return numberText(goals); },
                          {50, colour::sides[team], true});
    }
}

void MatchEndPage::addCup(const Ending& ending, int cup)
{
    const Season season = Season::latest(cup, ending.progress);
    Box& pane = picture().addColumn().setFace(Box::Face::Glass).setPadding(8, 6).setGap(0);
    addSeason(pane, [season] { return Season(season); });
    if (ending.newlyReached.contains(trophyMilestone(cup))) {
        figures().addLabel([cup] { return tr("New kart: %1").arg(birdCharacter(cup).name()); },
                           {16, colour::green, true});
    }
    setPlayAgainText([over = season.champion().has_value()] {
        return over ? tr("New Season (R)") : tr("Next Match (R)");
    });
}

void MatchEndPage::addRivalry(const game::RunSummaries& runs)
{
    const auto line = [this](const QString& wording, game::MatchRecord record) {
        // The record is the first player's, and the left team comes first as in the score.
        if (run().setup.seats[0].team != 0) {
            std::swap(record.wins, record.losses);
        }
        return wording.arg(teamName(run(), 0), numberText(record.wins), numberText(record.losses),
                           teamName(run(), 1));
    };
    if (const game::MatchRecord series = seriesAfter(run().setup, run().result); series.matches() > 1) {
        picture().addLabel([line, series] { return line(tr("Series: %1 %2–%3 %4"), series); },
                           {17, colour::yellow, true});
    }
    picture().addLabel(
        [this, line, &runs] {
            const auto record = recordBetween(runs, run());
            return record ? line(tr("All time: %1 %2–%3 %4"), *record) : QString();
        },
        {15, colour::cyan, true});
}

void MatchEndPage::addComparisons(const Status& status)
{
    const auto teams = status.teams;
    addComparison([] { return tr("Shots"); }, [teams](int team) { return numberText(teams[team].shots); });
    addComparison([] { return tr("Saves"); }, [teams](int team) { return numberText(teams[team].saves); });
    if (teams[0].ownGoals + teams[1].ownGoals > 0) {
        addComparison([] { return tr("Own goals"); },
                      [teams](int team) { return numberText(teams[team].ownGoals); });
    }
    if (teams[0].headStart + teams[1].headStart > 0) {
        addComparison([] { return tr("Head start"); },
                      [teams](int team) { return numberText(teams[team].headStart); });
    }
    addComparison([] { return tr("Possession"); },
                  [teams](int team) { return u"%1%"_s.arg(teams[team].possessionPercent); });
}

void MatchEndPage::addComparison(Wording what, const std::function<QString(int team)>& figure)
{
    Box& row = figures().addRow().setFace(Box::Face::Strip).setPadding(10, 3);
    row.addLabel([figure] { return figure(0); }, {18, colour::white, true}, 1);
    row.addLabel(std::move(what), {16, colour::pale}, 1);
    row.addLabel([figure] { return figure(1); }, {18, colour::white, true}, 1);
}

} // namespace ui::league
