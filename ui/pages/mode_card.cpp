#include "ui/pages/mode_card.h"

#include "ui/modes/mode_description.h"

#include <QPainter>

namespace ui {

ModeCard::ModeCard(game::ModeId mode, QWidget* parent) : Button(parent)
{
    setArt(presentationOf(mode).card());
    setCheckable(true);
}

QRect ModeCard::artArea() const
{
    const int margin = qRound(4 * unit());
    return {margin, margin, width() - 2 * margin, qRound(96 * unit())};
}

void ModeCard::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    drawFace(painter);

    const QRect picture = artArea();
    painter.drawText(QRect(picture.bottomLeft(), QPoint(picture.right(), height() - picture.top() / 2)),
                     Qt::AlignCenter, text());

    // As a brush, the picture gets smooth round corners.
    painter.setPen(Qt::NoPen);
    painter.setBrush(art());
    painter.setBrushOrigin(picture.topLeft());
    painter.drawRoundedRect(picture, 6 * unit(), 6 * unit());
}

void ModeCard::focusInEvent(QFocusEvent* event)
{
    setChecked(true);
    Button::focusInEvent(event);
}

} // namespace ui
