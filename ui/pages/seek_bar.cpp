#include "ui/pages/seek_bar.h"

#include "ui/widgets/plate.h"
#include "ui/widgets/typeface.h"

#include <QMouseEvent>
#include <QPainter>

namespace ui {
namespace {

/// Each kind has a shape of its own as well as a colour. It is drawn about the origin, in field units.
void drawSign(QPainter& painter, const ReplayMark& mark)
{
    painter.setPen(QPen(QColor(colour::ink), 1));
    switch (mark.kind) {
    case ReplayMark::Kind::Stage: // A flag
        painter.setBrush(QColor(colour::green));
        painter.drawPolygon(QPolygonF{{-1.5, 6}, {-1.5, -6}, {8, -2.5}, {1, 1}, {1, 6}});
        break;
    case ReplayMark::Kind::Boss: // A crown
        painter.setBrush(QColor(colour::yellow));
        painter.drawPolygon(
            QPolygonF{{-5, 5}, {-6.5, -4}, {-2.5, -1}, {0, -6}, {2.5, -1}, {6.5, -4}, {5, 5}});
        break;
    case ReplayMark::Kind::Death:
        painter.setPen(QPen(QColor(colour::red), 2.6, Qt::SolidLine, Qt::RoundCap));
        painter.drawLines(QList<QLineF>{{-3.5, -3.5, 3.5, 3.5}, {-3.5, 3.5, 3.5, -3.5}});
        break;
    case ReplayMark::Kind::Goal: // A ball for one side, and a diamond for the other
        painter.setBrush(QColor(colour::sides.at(mark.side % colour::sides.size())));
        mark.side == 0 ? painter.drawEllipse(QPointF(), 5, 5)
                       : painter.drawPolygon(QPolygonF{{0, -6}, {6, 0}, {0, 6}, {-6, 0}});
        break;
    }
}

} // namespace

SeekBar::SeekBar(int ticks, ReplayMarks marks, QWidget* parent)
    : QSlider(Qt::Horizontal, parent), m_marks(std::move(marks))
{
    setRange(0, ticks);
    setFocusPolicy(Qt::NoFocus);
    setCursor(Qt::PointingHandCursor);
}

QSize SeekBar::sizeHint() const
{
    return {scaled(*this, 100), scaled(*this, 28)};
}

void SeekBar::paintEvent(QPaintEvent* /*event*/)
{
    const qreal unit = unitOf(*this);
    QPainter painter(this);
    drawWell(painter, track() + QMarginsF(5, 0, 5, 0) * unit, unit);
    painter.setPen(QPen(QColor(colour::cyan), 4 * unit, Qt::SolidLine, Qt::RoundCap));
    const qreal level = track().center().y();
    painter.drawLine(QLineF(track().left(), level, placeOf(value()), level));
    for (const ReplayMark& mark : m_marks) {
        painter.setTransform(QTransform::fromTranslate(placeOf(mark.tick), 7 * unit).scale(unit, unit));
        drawSign(painter, mark);
    }
    painter.resetTransform();
    painter.setPen(QPen(QColor(colour::ink), 1.5 * unit));
    painter.setBrush(QColor(colour::white));
    painter.drawEllipse(QPointF(placeOf(value()), level), 6.5 * unit, 6.5 * unit);
}

void SeekBar::mouseMoveEvent(QMouseEvent* event)
{
    setValue(qRound((event->position().x() - track().left()) / track().width() * maximum()));
}

QRectF SeekBar::track() const
{
    const qreal unit = unitOf(*this);
    return {8 * unit, 15 * unit, width() - 16 * unit, 10 * unit};
}

qreal SeekBar::placeOf(int tick) const
{
    return track().left() + track().width() * tick / std::max(1, maximum());
}

} // namespace ui
