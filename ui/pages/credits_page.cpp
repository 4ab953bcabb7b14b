#include "ui/pages/credits_page.h"

namespace ui {

CreditsPage::CreditsPage(QWidget* view) : Page(view, Confirm::EnterOnly)
{
    addPlate({30, 30, 580, 420});
    addLabel({50, 44, 540, 44}, headingStyle, [] { return tr("Credits"); });

    qreal top = 98;
    const auto addSection = [&](Wording heading, Wording body) {
        addLabel({50, top, 540, 24}, {17, colour::cyan, true}, std::move(heading));
        addLabel({50, top + 24, 540, 60}, {15}, std::move(body));
        top += 100;
    };
    addSection([] { return tr("Inspired by"); },
               [] {
                   return tr("The first Space Birds, a shooter, for Classic.\nPocket League, a Game Boy "
                             "game, for League.");
               });
    addSection(
        [] { return tr("Made with"); },
        [] {
            return tr(
                "C++20, Qt 6 and SDL 2. The music is played by FluidSynth with the FluidR3 GM "
                "sound font (MIT licence). The typeface is Play, by Jonas Hecksher (SIL Open Font License).");
        });
    addSection([] { return tr("Free software"); },
               [] {
                   return tr("The code, drawings, music and effects were made for this game by an AI model, "
                             "and are under the MIT licence.");
               });

    addLabel({50, 404, 540, 28}, {15, colour::yellow, true},
             [] { return tr("Press ENTER, press ESC or click to go back"); });
}

} // namespace ui
