#pragma once

#include "game/core/geometry.h"

#include <QRectF>

namespace ui {

inline constexpr QRectF wholeField{0, 0, game::fieldSize.x, game::fieldSize.y};

/// Where the playfield lies in a view: as large as fits, centred, never stretched.
class FieldGeometry {
public:
    explicit FieldGeometry(QSizeF view)
        : m_scale(std::min(view.width() / wholeField.width(), view.height() / wholeField.height())),
          m_origin((view.width() - wholeField.width() * m_scale) / 2,
                   (view.height() - wholeField.height() * m_scale) / 2)
    {
    }

    /// Pixels to a field unit.
    qreal scale() const { return m_scale; }
    QRectF field() const { return toView(wholeField); }
    QPointF toView(game::Vec2 point) const { return m_origin + QPointF(point.x, point.y) * m_scale; }
    QRectF toView(const QRectF& area) const
    {
        return {m_origin + area.topLeft() * m_scale, area.size() * m_scale};
    }

    game::Vec2 toField(QPointF point) const
    {
        const QPointF units = (point - m_origin) / m_scale;
        return {static_cast<float>(units.x()), static_cast<float>(units.y())};
    }

private:
    qreal m_scale;
    QPointF m_origin;
};

} // namespace ui
