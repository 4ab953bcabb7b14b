#include "ui/pages/pause_page.h"

#include "ui/widgets/button.h"

#include <QPainter>

namespace ui {

PausePage::PausePage(QWidget* view) : Page(view, Confirm::EnterOnly)
{
    addPlate({180, 100, 280, 280});
    addLabel({190, 114, 260, 46}, headingStyle, [] { return tr("Paused"); });

    qreal top = 172;
    const auto addEntry = [&](Wording wording, auto request) {
        Button* button = addButton({210, top, 220, 38}, std::move(wording));
        connect(button, &Button::clicked, this, request);
        top += 48;
        return button;
    };
    setFirstChoice(addEntry([] { return tr("Resume"); }, &PausePage::cancelled));
    addEntry([] { return tr("Restart"); }, &PausePage::restartRequested);
    addEntry([] { return tr("End Game"); }, &PausePage::endRequested);
    addEntry([] { return tr("Main Menu"); }, &PausePage::mainMenuRequested);
}

void PausePage::paintEvent(QPaintEvent* event)
{
    // Light enough for the player to see what they will come back to.
    QPainter(this).fillRect(rect(), QColor(0, 0, 0, 90));
    Page::paintEvent(event);
}

} // namespace ui
