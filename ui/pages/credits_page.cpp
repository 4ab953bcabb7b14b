#include "ui/pages/credits_page.h"

#include <QKeyEvent>

namespace ui {

CreditsPage::CreditsPage(QWidget* view) : MenuPage([] { return tr("Credits"); }, view)
{
    dropExplanation();
    Box& pane = body().addColumn().setFace(Box::Face::Glass);
    const auto addSection = [&pane](Art picture, Wording heading, Wording text) {
        Box& row = pane.addRow(1).setGap(18);
        row.addPicture(picture, {84, 84});
        Box& words = row.addColumn(1).setGap(2);
        words.addStretch();
        words.addLabel(std::move(heading), sectionStyle);
        words.addLabel(std::move(text));
        words.addStretch();
    };
    addSection(
        "bird-cheering"_art, [] { return tr("Inspired by"); },
        [] {
            return tr("The first Space Birds, a shooter, for Classic.\nPocket League, a Game Boy "
                      "game, for League.");
        });
    addSection(
        "pig"_art, [] { return tr("Made with"); },
        [] {
            return tr("C++20, Qt 6, SDL 2, ENet, libsodium and MiniUPnP. The music is played by FluidSynth "
                      "with the FluidR3 GM "
                      "sound font (MIT licence). The typeface is Play, by Jonas Hecksher (SIL Open "
                      "Font License).");
        });
    addSection(
        "pig-cheering"_art, [] { return tr("Free software"); },
        [] {
            return tr("The code, drawings, music and effects were made for this game by an AI model, "
                      "and are under the MIT licence.");
        });
    footer().addLabel([] { return tr("Press ENTER, press ESC or click to go back"); },
                      {15, colour::yellow, true, Qt::AlignRight}, 9);
}

void CreditsPage::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Space) {
        MenuPage::keyPressEvent(event);
    }
}

} // namespace ui
