#include "ui/pages/online/online_page.h"

#include "game/run/run_summary.h"
#include "ui/widgets/button.h"
#include "ui/widgets/label.h"
#include "ui/widgets/text_field.h"

namespace ui {
namespace {

Box& addPane(Box& row, Art art, Wording text)
{
    Box& pane = row.addColumn(1).setFace(Box::Face::Glass);
    pane.addStretch();
    pane.addPicture(art, {170, 144});
    pane.addLabel(std::move(text), {15, colour::pale}).reserveLines(2);
    pane.addStretch();
    return pane;
}

} // namespace

OnlinePage::OnlinePage(Binding<QString> name, QWidget* view)
    : MenuPage([] { return tr("Play Online"); }, view)
{
    Box& row = body().addRow(1).setGap(12);
    addPane(row, "bird-cheering"_art,
            [] { return tr("Choose the game, and send a friend your invitation."); })
        .addButton([] { return tr("Host a Game"); }, [this] { emit hostRequested(); },
                   [] { return tr("Computers on your network will see your name, and may ask to join."); });
    addPane(row, "pig-cheering"_art,
            [] { return tr("Paste a friend's invitation, or pick a game on your network."); })
        .addButton(
            [] { return tr("Join a Game"); }, [this] { emit joinRequested(); },
            [] { return tr("There is no account and no server: the two computers talk to each other."); });
    body()
        .addColumn()
        .setFace(Box::Face::Glass)
        .addField([] { return tr("Name"); }, std::move(name),
                  [] { return tr("Your friend will see its first 16 characters."); })
        .setMaxLength(game::maxNameLength);
}

} // namespace ui
