#include "ui/modes/campaign/end_pages.h"

#include "game/campaign/shooter.h"
#include "ui/modes/campaign/last_moment.h"
#include "ui/widgets/button.h"
#include "ui/widgets/illustration.h"

namespace ui::campaign {

DefeatPage::DefeatPage(const Ending& ending, Wording retry, QWidget* view) : EndPage(loseJingle, view)
{
    const game::campaign::World& world = ending.game.as<game::campaign::Shooter>().world();
    addGameOver(world.fatality ? 20 : 90);
    if (world.fatality) {
        auto* picture = new LastMoment(ending.scene, world.birds[world.fatality->player].at, this);
        place(picture, {{170, 102}, LastMoment::fieldSize});
        keepWorded(
            [picture] { picture->setAccessibleName(tr("The last moment, with the fatal threat marked")); });
    }
    addScore(world.fatality ? 304 : 222, ending);
    addMenuButton({110, 378, 200, 40});
    connect(addButton({330, 378, 200, 40}, std::move(retry)), &Button::clicked, this,
            &EndPage::retryRequested);
    addEnterPrompt(432, ending.names);
}

VictoryPage::VictoryPage(const Ending& ending, QWidget* view) : EndPage(winJingle, view)
{
    addPlate({30, 14, 580, 452});
    if (ending.run.setup.entry == game::Entry::Practice) {
        addLabel({40, 30, 560, 44}, headingStyle, [] { return tr("Stage clear!"); });
        place(new Illustration("bird-cheering"_art, this), {220, 86, 200, 200});
    } else {
        addLabel({40, 24, 560, 44}, headingStyle, [] { return tr("The sky is free!"); });
        place(new Illustration("ending"_art, this), {140, 72, 360, 170});
        addLabel({50, 248, 540, 60}, {15}, [] {
            return tr("The mother ship breaks apart, and the pigs drift down to the mud that they had missed "
                      "all along. The birds fly home with the dawn.");
        });
    }
    addScore(312, ending);
    addMenuButton({220, 382, 200, 40});
    addEnterPrompt(428, ending.names);
}

} // namespace ui::campaign
