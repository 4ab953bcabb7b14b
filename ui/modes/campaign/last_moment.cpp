#include "ui/modes/campaign/last_moment.h"

#include <QPainter>

namespace ui::campaign {
namespace {

constexpr game::Vec2 shownSize{LastMoment::fieldSize.width(), LastMoment::fieldSize.height()};

} // namespace

LastMoment::LastMoment(const Scene& scene, game::Vec2 centre, QWidget* parent)
    : QWidget(parent), m_frame{.scene = scene},
      m_corner(game::clamped(centre - shownSize / 2, {}, game::fieldSize - shownSize))
{
    connect(&m_painter.backdrop(), &BackdropPainter::sharpened, this, qOverload<>(&QWidget::update));
}

void LastMoment::paintEvent(QPaintEvent* /*event*/)
{
    const qreal scale = width() / fieldSize.width();
    QPainter painter(this);
    painter.translate(-(QPointF(m_corner.x, m_corner.y) * scale).toPoint());
    m_painter.paint(painter, (wholeField.size() * scale).toSize(), m_frame);

    painter.resetTransform();
    painter.setPen(QPen(QColor(colour::yellow), 4 * scale));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(rect());
}

} // namespace ui::campaign
