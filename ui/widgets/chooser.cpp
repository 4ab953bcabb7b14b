#include "ui/widgets/chooser.h"

#include <QKeyEvent>
#include <QPainter>

namespace ui {

Chooser::Chooser(int index, QWidget* parent) : Button(parent), m_index(index)
{
    connect(this, &Button::clicked, this, [this] { step(m_clickDirection); });
}

void Chooser::setOptions(const QStringList& options)
{
    m_options = options;
    setIndex(m_index);
}

void Chooser::setIndex(int index)
{
    m_index = std::clamp(index, 0, static_cast<int>(m_options.size()) - 1);
    setText(m_options[m_index]);
}

void Chooser::paintEvent(QPaintEvent* event)
{
    Button::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(hasFocus() ? Qt::black : Qt::white);
    painter.translate(QRectF(rect()).center());
    const qreal tip = width() / 2.0 - 8 * unit();
    const qreal side = 6 * unit();
    for (const qreal way : {-1, 1}) {
        painter.drawPolygon(
            QPolygonF{{way * tip, 0}, {way * (tip - side), -side}, {way * (tip - side), side}});
    }
}

void Chooser::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right) {
        event->ignore();
    } else if (!event->isAutoRepeat()) {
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
    const int count = static_cast<int>(m_options.size());
    setIndex((m_index + direction + count) % count);
    emit chosen(m_index);
}

} // namespace ui
