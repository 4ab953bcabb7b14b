#include "ui/pages/mode_card.h"

#include <QPainter>

namespace ui {

std::string_view cardArt(game::ModeId mode)
{
    constexpr std::array<std::string_view, game::allModes.size()> names{"card-classic", "card-league",
                                                                        "card-campaign", "card-daily"};
    return names[static_cast<int>(mode)];
}

ModeCard::ModeCard(game::ModeId mode, QWidget* parent) : Button(parent)
{
    setArt(cardArt(mode));
    setCheckable(true);
}

void ModeCard::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    drawFace(painter);

    const int margin = qRound(4 * unit());
    const QRect picture(margin, margin, width() - 2 * margin, qRound(96 * unit()));
    painter.drawText(QRect(picture.bottomLeft(), QPoint(picture.right(), height() - margin / 2)),
                     Qt::AlignCenter, text());

    // As a brush, the picture gets smooth round corners.
    painter.setPen(Qt::NoPen);
    painter.setBrush(art(picture.size()));
    painter.setBrushOrigin(picture.topLeft());
    painter.drawRoundedRect(picture, 6 * unit(), 6 * unit());
}

void ModeCard::focusInEvent(QFocusEvent* event)
{
    setChecked(true);
    Button::focusInEvent(event);
}

} // namespace ui
