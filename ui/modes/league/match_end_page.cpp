#include "ui/modes/league/match_end_page.h"

#include "game/league/league.h"
#include "ui/modes/league/hud.h"
#include "ui/widgets/label.h"

namespace ui::league {
namespace {

using namespace Qt::StringLiterals;

QString verdict(const game::RunSummary& run)
{
    const game::Result& result = run.result;
    if (result.outcome == game::Outcome::CpuWins && run.endedByPlayer) {
        return MatchEndPage::tr("You conceded");
    }
    if (result.outcome == game::Outcome::FinalScore) {
        return MatchEndPage::tr("A draw");
    }
    if (run.setup.players == 1) {
        return result.outcome == game::Outcome::PlayerWins ? MatchEndPage::tr("You win!")
                                                           : MatchEndPage::tr("The CPU wins");
    }
    return result.score > result.rivalScore ? MatchEndPage::tr("Player 1, the bird, wins!")
                                            : MatchEndPage::tr("Player 2, the pig, wins!");
}

Art portrait(const game::Result& result)
{
    if (result.outcome != game::Outcome::PlayerWins) {
        return "bird-sad"_art;
    }
    return result.score > result.rivalScore ? "bird-cheering"_art : "pig-cheering"_art;
}

} // namespace

MatchEndPage::MatchEndPage(const Ending& ending, QWidget* view)
    : ResultsPage(
          ending, ending.run.result.outcome == game::Outcome::PlayerWins ? Mood::Victory : Mood::Defeat,
          [run = ending.run] { return verdict(run); }, view)
{
    picture().addPicture(portrait(ending.run.result), {240, 240});

    const auto sides = ending.game.as<game::league::League>().status().teams;
    Box& score = figures().addRow();
    for (int side = 0; side < game::league::teamCount; ++side) {
        Box& column = score.addColumn(1).setGap(0);
        column.addLabel([this, side] { return sideName(run().setup, side); },
                        {18, colour::sides[side], true});
        column.addHeading([goals = sides[side].goals] { return numberText(goals); },
                          {64, colour::sides[side], true});
    }
    addComparison([] { return tr("Shots"); }, [sides](int side) { return numberText(sides[side].shots); });
    addComparison([] { return tr("Saves"); }, [sides](int side) { return numberText(sides[side].saves); });
    addComparison([] { return tr("Possession"); },
                  [sides](int side) { return u"%1%"_s.arg(sides[side].possessionPercent); });
}

void MatchEndPage::addComparison(Wording what, const std::function<QString(int side)>& figure)
{
    Box& row = figures().addRow().setFace(Box::Face::Strip).setPadding(10, 6);
    row.addLabel([figure] { return figure(0); }, {20, colour::white, true}, 1);
    row.addLabel(std::move(what), {16, colour::pale}, 1);
    row.addLabel([figure] { return figure(1); }, {20, colour::white, true}, 1);
}

} // namespace ui::league
