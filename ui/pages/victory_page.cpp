#include "ui/pages/end_page.h"

#include "ui/widgets/illustration.h"

namespace ui {

VictoryPage::VictoryPage(const Ending& ending, QWidget* view) : EndPage(view)
{
    addPlate({30, 14, 580, 452});
    if (ending.setup.entry == game::Entry::Practice) {
        addLabel({40, 30, 560, 44}, headingStyle, [] { return tr("Stage clear!"); });
        place(new Illustration("bird-cheering", this), {220, 86, 200, 200});
    } else {
        addLabel({40, 24, 560, 44}, headingStyle, [] { return tr("The sky is free!"); });
        place(new Illustration("ending", this), {140, 72, 360, 170});
        addLabel({50, 248, 540, 60}, {15}, [] {
            return tr("The mother ship breaks apart, and the pigs drift down to the mud that they had missed "
                      "all along. The birds fly home with the dawn.");
        });
    }
    addScore(312, ending);
    addMenuButton({220, 382, 200, 40});
    addEnterPrompt(428, ending.names);
}

} // namespace ui
