#include "ui/widgets/slider.h"

#include "ui/widgets/page_host.h"
#include "ui/widgets/plate.h"
#include "ui/widgets/typeface.h"

#include <QKeyEvent>
#include <QPainter>

namespace ui {

Slider::Slider(QWidget* parent) : QSlider(Qt::Horizontal, parent)
{
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::PointingHandCursor);
}

void Slider::setFormat(const QString& format)
{
    m_format = format;
    update();
}

QSize Slider::sizeHint() const
{
    return {scaled(*this, 150), scaled(*this, 30)};
}

void Slider::paintEvent(QPaintEvent* /*event*/)
{
    const qreal unit = unitOf(*this);
    QRectF filled = track();
    filled.setWidth(filled.width() * (value() - minimum()) / std::max(1, maximum() - minimum()));
    const QMarginsF ends(6 * unit, 0, 6 * unit, 0);

    QPainter painter(this);
    drawWell(painter, track() + ends, unit);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(colour::cyan));
    painter.drawRoundedRect(filled + ends - QMarginsF(3, 3, 3, 3) * unit, 3 * unit, 3 * unit);
    drawKey(painter, {filled.right() - 10 * unit, height() / 2.0 - 13 * unit, 20 * unit, 26 * unit}, unit,
            hasFocus() ? KeyState::Lit : KeyState::Hovered);
    painter.setPen(hasFocus() ? colour::yellow : colour::white);
    painter.drawText(rect(), Qt::AlignRight | Qt::AlignVCenter, m_format.arg(value()));
}

void Slider::keyPressEvent(QKeyEvent* event)
{
    const int wanted = value() + (event->key() == Qt::Key_Left ? -singleStep() : singleStep());
    const bool sideways = event->key() == Qt::Key_Left || event->key() == Qt::Key_Right;
    if (sideways && std::clamp(wanted, minimum(), maximum()) != value()) {
        slideTo(wanted);
    } else {
        event->ignore();
    }
}

void Slider::mouseMoveEvent(QMouseEvent* event)
{
    const qreal share = (event->position().x() - track().left()) / track().width();
    slideTo(minimum() + qRound(share * (maximum() - minimum()) / singleStep()) * singleStep());
}

void Slider::wheelEvent(QWheelEvent* event)
{
    // The wheel scrolls the page, and must not change whatever passes under the pointer.
    event->ignore();
}

QRectF Slider::track() const
{
    const qreal unit = unitOf(*this);
    return {10 * unit, height() / 2.0 - 6 * unit, width() - 78 * unit, 12 * unit};
}

void Slider::slideTo(int wanted)
{
    const int before = value();
    setValue(wanted);
    if (value() != before) {
        giveFeedback(*this, Feedback::Focus);
    }
}

} // namespace ui
