#include "ui/pages/end_page.h"

#include "ui/widgets/button.h"

namespace ui {

void EndPage::addGameOver(qreal top)
{
    QPalette red;
    red.setColor(QPalette::Window, colour::gameOver);
    setPalette(red);
    setAutoFillBackground(true);
    addLabel({20, top, 600, 76}, {60, colour::yellow, true}, [] { return tr("GAME OVER"); });
}

void EndPage::addScore(qreal top, const Ending& ending)
{
    addLabel({40, top, 560, 36}, {26, colour::yellow, true},
             [score = ending.run.result.score] { return tr("Final score: %1").arg(score); });
    addLabel({40, top + 36, 560, 26}, {18, colour::yellow, true}, [standing = ending.standing] {
        const auto known = standing();
        return known && known->newBest() ? tr("A new best!") : QString();
    });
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
