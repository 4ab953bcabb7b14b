#include "ui/pages/end_page.h"

#include "ui/prompts.h"
#include "ui/widgets/illustration.h"

namespace ui {
namespace {

using namespace Qt::StringLiterals;

QString verdict(const game::Setup& setup, const game::Result& result)
{
    if (result.outcome == game::Outcome::FinalScore) {
        return MatchEndPage::tr("A draw");
    }
    if (setup.players == 1) {
        return result.outcome == game::Outcome::PlayerWins ? MatchEndPage::tr("You win!")
                                                           : MatchEndPage::tr("The CPU wins");
    }
    return result.score > result.rivalScore ? MatchEndPage::tr("Player 1, the bird, wins!")
                                            : MatchEndPage::tr("Player 2, the pig, wins!");
}

std::string_view portrait(const game::Result& result)
{
    if (result.outcome != game::Outcome::PlayerWins) {
        return "bird-sad";
    }
    return result.score > result.rivalScore ? "bird-cheering" : "pig-cheering";
}

} // namespace

MatchEndPage::MatchEndPage(const Ending& ending, QWidget* view) : EndPage(view)
{
    addPlate({30, 30, 580, 420});
    addLabel({40, 46, 560, 46}, headingStyle,
             [setup = ending.setup, result = ending.result] { return verdict(setup, result); });
    place(new Illustration(portrait(ending.result), this), {52, 120, 200, 200});

    const auto sides = std::get<game::league::Status>(ending.status).sides;
    for (int side = 0; side < game::maxPlayers; ++side) {
        const auto addFigure = [&](qreal top, int height, const QString& figure) {
            addLabel({270.0 + 220 * side, top, 100, height * 1.3}, {height, colour::sides[side], true},
                     [figure] { return figure; });
        };
        addLabel({270.0 + 220 * side, 112, 100, 26}, {18, colour::sides[side], true},
                 [setup = ending.setup, side] { return sideName(setup, side); });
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

} // namespace ui
