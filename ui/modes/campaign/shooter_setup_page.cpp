#include "ui/modes/campaign/shooter_setup_page.h"

#include "ui/modes/campaign/names.h"
#include "ui/widgets/illustration.h"

namespace ui::campaign {

using game::campaign::BirdKind;

Box& ShooterSetupPage::addBird(int player)
{
    const auto ofEachBird = [](QString (*word)(BirdKind)) {
        return [word] {
            return QStringList{word(BirdKind::Cardinal), word(BirdKind::Swift), word(BirdKind::Owl)};
        };
    };
    Box& row = addChoice(
        {.caption = [this,
                     player] { return choices().players == 1 ? tr("Bird") : tr("Bird %1").arg(player + 1); },
         .options = ofEachBird(birdName),
         .shown = [player](const game::Setup& chosen) { return chosen.seats[player].character; },
         .choose = [player](game::Setup& chosen, int bird) { chosen.seats[player].character = bird; },
         .explanations = ofEachBird(birdDescription)});
    Illustration& portrait = row.addCaptionPicture({30, 30});
    keepWorded([this, player, &portrait] {
        portrait.setArt(birdPortrait(static_cast<BirdKind>(choices().seats[player].character)));
    });
    return row;
}

} // namespace ui::campaign
