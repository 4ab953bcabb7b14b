#include "ui/view/drawing_painter.h"

namespace ui {

void DrawingPainter::draw(const Drawing& drawing, const FieldGeometry& geometry, const Camera& camera)
{
    m_scale = geometry.scale() * camera.zoom;
    m_origin = geometry.toView(camera.focus * (1 - camera.zoom) + camera.shake);
    for (const SceneItem& item : drawing.items) {
        std::visit([this](const auto& each) { draw(each); }, item);
    }
    flush(m_batch, m_atlas.pixmap());

    if (!m_lights.empty()) {
        m_painter.setCompositionMode(QPainter::CompositionMode_Plus);
        flush(m_lights, m_atlas.pixmap());
        m_painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
    }

    for (const Caption& caption : drawing.captions) {
        auto [picture, pieces] = m_lettering.place(caption, toView(caption.at), camera.zoom);
        if (picture == &m_lettering.pixmap()) {
            m_batch.insert(m_batch.end(), pieces.begin(), pieces.end());
        } else {
            flush(m_batch, m_lettering.pixmap());
            flush(pieces, *picture);
        }
    }
    flush(m_batch, m_lettering.pixmap());
}

void DrawingPainter::draw(const Figure& figure)
{
    Fragment fragment = m_atlas.place(figure, toView(figure.at), m_scale);
    if (fragment.opacity <= 0 || fragment.width <= 0 || fragment.scaleX <= 0 || fragment.scaleY <= 0) {
        return;
    }
    (figure.light ? m_lights : m_batch).push_back(fragment);
    if (figure.brighten > 0) {
        fragment.opacity *= figure.brighten;
        m_lights.push_back(fragment);
    }
}

void DrawingPainter::draw(const Disc& disc)
{
    beginShape(Qt::NoPen, QColor::fromRgba(disc.colour));
    m_painter.drawEllipse(toView(disc.at), disc.radius * m_scale, disc.radius * m_scale);
}

void DrawingPainter::draw(const Ring& ring)
{
    beginShape(QPen(QColor::fromRgba(ring.colour), ring.width * m_scale), Qt::NoBrush);
    m_painter.drawEllipse(toView(ring.at), ring.radius * m_scale, ring.radius * m_scale);
}

void DrawingPainter::draw(const Beam& beam)
{
    beginShape(Qt::NoPen, QColor::fromRgba(beam.colour));
    const Vec2 along = game::normalized(beam.to - beam.from) * (beam.width / 2);
    const Vec2 across{-along.y, along.x};
    const std::array corners{toView(beam.from + across), toView(beam.to + across), toView(beam.to - across),
                             toView(beam.from - across)};
    if (along.x == 0 || along.y == 0) {
        // On whole pixels an upright beam is sharper, and far cheaper.
        const QRectF area = QRectF(corners[0], corners[2]).normalized();
        tint(m_painter, {area.topLeft().toPoint(), area.size().toSize().expandedTo({1, 1})}, beam.colour);
    } else {
        m_painter.drawConvexPolygon(corners.data(), corners.size());
    }
}

void DrawingPainter::beginShape(const QPen& pen, const QBrush& brush)
{
    flush(m_batch, m_atlas.pixmap());
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.setPen(pen);
    m_painter.setBrush(brush);
}

void DrawingPainter::flush(Fragments& fragments, const QPixmap& pixmap)
{
    if (!fragments.empty()) {
        drawFragments(m_painter, fragments, pixmap, m_poses);
        fragments.clear();
    }
}

} // namespace ui
