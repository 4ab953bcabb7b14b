#include "ui/pages/end_page.h"

#include "ui/widgets/button.h"

namespace ui {

void EndPage::addScore(qreal top, const Ending& ending)
{
    addLabel({40, top, 560, 36}, {26, colour::yellow, true},
             [score = ending.result.score] { return tr("Final score: %1").arg(score); });
    if (ending.newBest) {
        addLabel({40, top + 36, 560, 26}, {18, colour::yellow, true}, [] { return tr("A new best!"); });
    }
}

void EndPage::addEnterPrompt(qreal top, const ControlNames& names)
{
    addLabel({40, top, 560, 28}, {18, colour::yellow},
             [&names] { return tr("Press %1 to return to the menu").arg(names.name(Control::Confirm)); });
}

void EndPage::addMenuButton(const QRectF& area)
{
    Button* button = addButton(area, [] { return tr("Main Menu"); });
    connect(button, &Button::clicked, this, &EndPage::mainMenuRequested);
    setFirstChoice(button);
}

void EndPage::confirm()
{
    if (qobject_cast<Button*>(focusWidget())) {
        Page::confirm();
    } else {
        emit mainMenuRequested();
    }
}

} // namespace ui
