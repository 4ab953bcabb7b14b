#pragma once

#include "game/core/geometry.h"

#include <QRectF>

namespace ui {

inline constexpr QRectF wholeField{0, 0, game::fieldSize.x, game::fieldSize.y};

/// Where the playfield lies in a view: as large as fits, centred, never stretched.
class FieldGeometry {
public:
    explicit FieldGeometry(QSizeF view, game::Vec2 field = game::fieldSize)
        : m_field(field.x, field.y), m_scale(std::min(view.width() / field.x, view.height() / field.y)),
          m_origin((view.width() - field.x * m_scale) / 2, (view.height() - field.y * m_scale) / 2)
    {
    }

    /// Pixels to a field unit.
    qreal scale() const { return m_scale; }
    QRectF field() const { return {m_origin, m_field * m_scale}; }
    /// The field units between the field and each side of the view.
    float sideRoom() const { return static_cast<float>(m_origin.x() / m_scale); }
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
    QSizeF m_field;
    qreal m_scale;
    QPointF m_origin;
};

} // namespace ui
