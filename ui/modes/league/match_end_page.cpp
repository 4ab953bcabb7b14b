#include "ui/modes/league/match_end_page.h"

#include "game/league/league.h"
#include "ui/modes/league/hud.h"
#include "ui/widgets/illustration.h"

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
    : EndPage(ending.run.result.outcome == game::Outcome::PlayerWins ? winJingle : loseJingle, view)
{
    addPlate({30, 30, 580, 420});
    addLabel({40, 46, 560, 46}, headingStyle, [run = ending.run] { return verdict(run); });
    place(new Illustration(portrait(ending.run.result), this), {52, 120, 200, 200});

    const auto sides = ending.game.as<game::league::League>().status().teams;
    for (int side = 0; side < game::league::teamCount; ++side) {
        const auto addFigure = [&](qreal top, int height, const QString& figure) {
            addLabel({270.0 + 220 * side, top, 100, height * 1.3}, {height, colour::sides[side], true},
                     [figure] { return figure; });
        };
        addLabel({270.0 + 220 * side, 112, 100, 26}, {18, colour::sides[side], true},
                 [setup = ending.run.setup, side] { return sideName(setup, side); });
        addFigure(138, 56, QString::number(sides[side].goals));
        addFigure(226, 20, QString::number(sides[side].shots));
        addFigure(260, 20, QString::number(sides[side].saves));
        addFigure(294, 20, u"%1%"_s.arg(sides[side].possessionPercent));
    }
    addLabel({370, 162, 120, 26}, {16}, [] { return tr("Goals"); });
    addLabel({370, 226, 120, 26}, {16}, [] { return tr("Shots"); });
    addLabel({370, 260, 120, 26}, {16}, [] { return tr("Saves"); });
    addLabel({370, 294, 120, 26}, {16}, [] { return tr("Possession"); });

    addMenuButton({220, 356, 200, 40});
    addEnterPrompt(406, ending.names);
}

} // namespace ui::league
