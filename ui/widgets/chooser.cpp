#include "ui/widgets/chooser.h"

#include "ui/widgets/page_host.h"
#include "ui/widgets/typeface.h"

#include <QKeyEvent>
#include <QPainter>

namespace ui {

Chooser::Chooser(QWidget* parent) : Button(parent)
{
    setSize({0, 30});
    connect(this, &Button::clicked, this, [this] { step(m_clickDirection); });
}

void Chooser::setOptions(const QStringList& options)
{
    m_options = options;
    setIndex(m_index);
}

void Chooser::setIndex(int index)
{
    m_index = std::max(0, std::min(index, static_cast<int>(m_options.size()) - 1));
    setText(m_options.value(m_index));
}

QSize Chooser::minimumSizeHint() const
{
    return {fontMetrics().horizontalAdvance(text()) + scaled(*this, 48), scaled(*this, 30)};
}

void Chooser::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    drawWell(painter, rect(), unit());
    const QColor ink = hasFocus() ? colour::yellow : (isEnabled() ? colour::white : colour::edge);
    painter.setPen(ink);
    painter.drawText(rect().translated(0, -scaled(*this, 1.5)), Qt::AlignCenter, text());

    if (m_options.size() < 2) {
        return;
    }
    painter.translate(QRectF(rect()).center());
    painter.scale(unit(), unit());
    painter.setPen(QPen(ink, 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    const qreal tip = width() / unit() / 2 - 11;
    for (const qreal way : {-1, 1}) {
        painter.drawPolyline(QPolygonF{{way * (tip - 5), -5}, {way * tip, 0}, {way * (tip - 5), 5}});
    }

    // A dash for each option shows how many there are, and which this is.
    const qreal pitch = std::min(12.0, 2 * (tip - 14) / static_cast<qreal>(m_options.size()));
    for (int option = 0; option < m_options.size(); ++option) {
        const qreal left = (option - static_cast<qreal>(m_options.size()) / 2 + 0.125) * pitch;
        painter.fillRect(QRectF(left, height() / unit() / 2 - 3.5, 0.75 * pitch, 2),
                         option == m_index ? colour::cyan : colour::groove);
    }
}

void Chooser::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right) {
        event->ignore();
    } else if (!event->isAutoRepeat()) {
        giveFeedback(*this, Feedback::Choice);
        step(event->key() == Qt::Key_Left ? -1 : 1);
    }
}

void Chooser::mouseReleaseEvent(QMouseEvent* event)
{
    m_clickDirection = event->position().x() < width() / 3.0 ? -1 : 1;
    Button::mouseReleaseEvent(event);
    m_clickDirection = 1;
}

void Chooser::step(int direction)
{
    const int count = std::max(1, static_cast<int>(m_options.size()));
    setIndex((m_index + direction + count) % count);
    emit chosen(m_index);
}

} // namespace ui
