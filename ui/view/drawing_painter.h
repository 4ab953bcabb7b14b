#pragma once

#include "ui/view/atlas.h"
#include "ui/view/field_geometry.h"
#include "ui/view/fragment_painter.h"
#include "ui/view/lettering.h"

namespace ui {

/// Draws one layer of a frame from prepared pictures. Figures that follow each other go in one batch.
class DrawingPainter {
public:
    DrawingPainter(QPainter& painter, const Atlas& atlas, const Lettering& lettering, PoseCache& poses)
        : m_painter(painter), m_atlas(atlas), m_lettering(lettering), m_poses(poses)
    {
    }

    void draw(const Drawing& drawing, const FieldGeometry& geometry, const Camera& camera = {});

private:
    void draw(const Figure& figure);
    void draw(const Disc& disc);
    void draw(const Ring& ring);
    void draw(const Beam& beam);
    void beginShape(const QPen& pen, const QBrush& brush);
    void flush(Fragments& fragments, const QPixmap& pixmap);
    QPointF toView(Vec2 point) const { return m_origin + QPointF(point.x, point.y) * m_scale; }

    QPainter& m_painter;
    const Atlas& m_atlas;
    const Lettering& m_lettering;
    PoseCache& m_poses;
    QPointF m_origin;
    qreal m_scale = 1;
    Fragments m_batch;
    Fragments m_lights;
};

} // namespace ui
