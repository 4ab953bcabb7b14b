#include "ui/modes/campaign/last_moment.h"

#include "ui/view/field_geometry.h"

#include <QPainter>

namespace ui::campaign {
namespace {

constexpr QSizeF leastShown{220, 200};

} // namespace

LastMoment::LastMoment(const Scene& scene, game::Vec2 centre, QWidget* parent)
    : QWidget(parent), m_frame{.scene = scene}, m_centre(centre)
{
    connect(&m_painter, &ScenePainter::sharpened, this, qOverload<>(&QWidget::update));
}

void LastMoment::paintEvent(QPaintEvent* /*event*/)
{
    const qreal scale = std::min(width() / leastShown.width(), height() / leastShown.height());
    const game::Vec2 shown{static_cast<float>(width() / scale), static_cast<float>(height() / scale)};
    const game::Vec2 corner = game::clamped(m_centre - shown / 2, {}, game::fieldSize - shown);
    QPainter painter(this);
    painter.translate(-(QPointF(corner.x, corner.y) * scale).toPoint());
    m_painter.paint(painter, (wholeField.size() * scale).toSize(), m_frame);

    painter.resetTransform();
    painter.setPen(QPen(QColor(colour::edge), 3 * scale));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(rect());
}

} // namespace ui::campaign
