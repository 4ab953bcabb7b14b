#include "ui/pages/mode_card.h"

#include "ui/modes/mode_description.h"
#include "ui/widgets/theme.h"

#include <QPainter>

namespace ui {
namespace {

constexpr QSize cardShape{132, 96};

} // namespace

ModeCard::ModeCard(game::ModeId mode, QWidget* parent) : Button(parent)
{
    setArt(presentationOf(mode).card());
    setCheckable(true);
    setSize({100, 110}).setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
}

QRectF ModeCard::opening() const
{
    return QRectF(rect()) - QMarginsF(6, 6, 6, 32) * unit();
}

QRect ModeCard::artArea() const
{
    QRect covering({}, cardShape.scaled(opening().toAlignedRect().size(), Qt::KeepAspectRatioByExpanding));
    covering.moveCenter(opening().center().toPoint());
    return covering;
}

void ModeCard::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    QRectF name = drawFace(painter);
    name.setTop(opening().bottom());
    painter.drawText(name, Qt::AlignCenter, text());

    // As a brush, the picture gets smooth round corners.
    painter.setPen(QPen(QColor(colour::ink), 1.5 * unit()));
    painter.setBrush(art());
    painter.setBrushOrigin(artArea().topLeft());
    painter.drawRoundedRect(opening(), 6 * unit(), 6 * unit());
}

void ModeCard::focusInEvent(QFocusEvent* event)
{
    setChecked(true);
    Button::focusInEvent(event);
}

} // namespace ui
