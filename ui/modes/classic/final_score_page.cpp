#include "ui/modes/classic/final_score_page.h"

namespace ui::classic {

FinalScorePage::FinalScorePage(const Ending& ending, QWidget* view) : EndPage(ending, {}, view)
{
    setVeil(colour::gameOver);
    content().addStretch(2);
    content().addHeading([] { return tr("GAME OVER"); }, {76, colour::yellow, true});
    content().addStretch(1);
    addScore(content(), 34);
    addMedals(content(), ending);
    content().addStretch(3);
    addEnterPrompt({20, colour::yellow, true});
    content().addStretch(2);
}

} // namespace ui::classic
