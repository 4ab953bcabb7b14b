#include "ui/widgets/plate.h"

#include "ui/widgets/theme.h"

#include <QPainter>

namespace ui {
namespace {

struct KeyColours {
    QRgb top;
    QRgb bottom;
    QRgb side;
    QRgb text;
};

/// By KeyState.
constexpr std::array<KeyColours, 5> keyColours{{
    {0xFF4553C8, 0xFF2C3391, 0xFF181C5C, colour::white},
    {0xFF5563DC, 0xFF3A43B0, 0xFF1F2572, colour::white},
    {0xFFFFF07A, 0xFFFFB226, 0xFFB85A10, colour::ink},
    {0xFFFFC93A, 0xFFFFA01E, 0xFFB85A10, colour::ink},
    {0xFF232850, 0xFF1C2044, 0xFF12152F, colour::faint},
}};

QLinearGradient topToBottom(const QRectF& area, QRgb top, QRgb bottom)
{
    QLinearGradient gradient(area.topLeft(), area.bottomLeft());
    gradient.setColorAt(0, QColor::fromRgba(top));
    gradient.setColorAt(1, QColor::fromRgba(bottom));
    return gradient;
}

void fill(QPainter& painter, const QRectF& area, qreal radius, const QBrush& brush,
          const QPen& pen = Qt::NoPen)
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(pen);
    painter.setBrush(brush);
    painter.drawRoundedRect(area, radius, radius);
}

} // namespace

void drawPlate(QPainter& painter, const QRectF& area, qreal unit, QRgb fillColour, QRgb edge)
{
    fill(painter, area - QMarginsF(1, 1, 1, 1) * unit, 9 * unit, QColor::fromRgba(fillColour),
         QPen(QColor::fromRgba(edge), 2 * unit));
}

void drawGlass(QPainter& painter, const QRectF& area, qreal unit)
{
    const QRectF pane = area - QMarginsF(1, 1, 1, 1) * unit;
    fill(painter, pane, 13 * unit, topToBottom(pane, 0xEE1B1C58, 0xEE0B0D2C),
         QPen(QColor(colour::ink), 2 * unit));
    fill(painter, pane - QMarginsF(1.7, 1.7, 1.7, 1.7) * unit, 11.5 * unit, Qt::NoBrush,
         QPen(topToBottom(pane, 0xFF8C8CFF, 0xFF2E3388), 1.5 * unit));
}

QRectF drawKey(QPainter& painter, const QRectF& area, qreal unit, KeyState state)
{
    const KeyColours& colours = keyColours.at(static_cast<int>(state));
    const qreal sunk = state == KeyState::Pressed ? 2 : 0;
    const QRectF body = area - QMarginsF(1, 1 + sunk, 1, 1) * unit;
    const QRectF top = body - QMarginsF(1, 1, 1, 4 - sunk) * unit;
    fill(painter, body, 9 * unit, QColor(colours.side), QPen(QColor(colour::ink), 2 * unit));
    fill(painter, top, 8 * unit, topToBottom(top, colours.top, colours.bottom));
    if (state != KeyState::Disabled) {
        fill(painter, top - QMarginsF(0.6, 0.6, 0.6, 0.6) * unit, 7.5 * unit, Qt::NoBrush,
             QPen(topToBottom(top, 0x90FFFFFF, 0x00FFFFFF), 1.2 * unit));
    }
    painter.setPen(colours.text);
    return top;
}

void drawWell(QPainter& painter, const QRectF& area, qreal unit)
{
    fill(painter, area - QMarginsF(1, 1, 1, 1) * unit, std::min(8 * unit, area.height() / 2 - unit),
         QColor(colour::ink), QPen(topToBottom(area, colour::groove, colour::edge), 1.5 * unit));
}

} // namespace ui
