#pragma once

#include "ui/view/atlas.h"
#include "ui/view/field_geometry.h"
#include "ui/view/lettering.h"

namespace ui {

/// Turns the layers of a frame into stamps. The atlas must be prepared for them.
class DrawingStamper {
public:
    DrawingStamper(Stamps& stamps, const FieldGeometry& geometry, const Atlas& atlas, Lettering& lettering)
        : m_stamps(stamps), m_geometry(geometry), m_atlas(atlas), m_lettering(lettering)
    {
    }

    void add(const Drawing& drawing, const QRect& clip, const Camera& camera = {});

private:
    void add(const Figure& figure);
    void add(const Plate& plate);
    QPointF toView(Vec2 point) const { return m_origin + QPointF(point.x, point.y) * m_scale; }

    Stamps& m_stamps;
    const FieldGeometry& m_geometry;
    const Atlas& m_atlas;
    Lettering& m_lettering;
    QRect m_clip;
    QPointF m_origin;
    qreal m_scale = 1;
    Stamps m_lights;
};

} // namespace ui
