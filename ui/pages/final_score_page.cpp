#include "ui/pages/end_page.h"

#include "ui/pages/last_moment.h"
#include "ui/widgets/button.h"

namespace ui {

FinalScorePage::FinalScorePage(const Ending& ending, QWidget* view) : EndPage(view)
{
    QPalette red;
    red.setColor(QPalette::Window, colour::gameOver);
    setPalette(red);
    setAutoFillBackground(true);

    const bool pictured = ending.setup.mode != game::ModeId::Classic && ending.fatalHit;
    addLabel({20, pictured ? 20.0 : 90.0, 600, 76}, {60, colour::yellow, true},
             [] { return tr("GAME OVER"); });
    if (pictured) {
        auto* picture = new LastMoment(ending.scene, *ending.fatalHit, this);
        place(picture, {{170, 102}, LastMoment::fieldSize});
        keepWorded(
            [picture] { picture->setAccessibleName(tr("The last moment, with the fatal threat marked")); });
    }
    addScore(pictured ? 304 : 222, ending);

    if (ending.setup.mode == game::ModeId::Classic) {
        addEnterPrompt(380, ending.names);
    } else {
        addCampaignEnding(ending);
    }
}

void FinalScorePage::addCampaignEnding(const Ending& ending)
{
    addMenuButton({110, 378, 200, 40});
    const bool daily = ending.setup.mode == game::ModeId::Daily;
    connect(addButton({330, 378, 200, 40}, [daily] { return daily ? tr("Try Again") : tr("Retry Stage"); }),
            &Button::clicked, this, &EndPage::retryRequested);
    addEnterPrompt(432, ending.names);
}

} // namespace ui
