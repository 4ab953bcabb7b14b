#include "ui/widgets/illustration.h"

#include "ui/widgets/typeface.h"

#include <QPainter>

namespace ui {

Illustration::Illustration(Art name, QWidget* parent, QSizeF size) : QWidget(parent), m_size(size)
{
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Maximum);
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
    if (!m_art.name().empty()) {
        QPainter(this).drawImage(0, 0, m_art.image(*this, size()));
    }
}

} // namespace ui
