#include "ui/widgets/illustration.h"

#include "ui/widgets/typeface.h"

#include <QPainter>

namespace ui {

Illustration::Illustration(Art name, QWidget* parent, QSizeF size) : QWidget(parent), m_size(size)
{
    setArt(name);
}

void Illustration::setArt(Art name)
{
    if (name != m_art.name()) {
        m_art = Artwork(name);
        setObjectName(QLatin1StringView(name.text().data(), std::ssize(name.text())));
        update();
    }
}

Illustration& Illustration::setFramed()
{
    m_framed = true;
    return *this;
}

QSize Illustration::sizeHint() const
{
    return (m_size * unitOf(*this)).toSize();
}

void Illustration::resizeEvent(QResizeEvent* /*event*/)
{
    m_art.prepare(*this, size());
}

void Illustration::paintEvent(QPaintEvent* /*event*/)
{
    if (m_art.name().empty()) {
        return;
    }
    QPainter painter(this);
    if (m_framed) {
        const qreal unit = unitOf(*this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(QColor(colour::edge), 2 * unit));
        painter.setBrush(m_art.image(*this, size()));
        painter.drawRoundedRect(QRectF(rect()) - QMarginsF(1, 1, 1, 1) * unit, 8 * unit, 8 * unit);
    } else {
        painter.drawImage(0, 0, m_art.image(*this, size()));
    }
}

} // namespace ui
