#include "ui/view/scene_painter.h"

#include "ui/view/stars.h"

#include <QPainter>
#include <QtMath>

namespace ui {
namespace {

/// In strips, as Qt hands a taller blend to other threads, and waking them costs more than it saves.
void tint(QPainter& painter, const QRect& area, Colour colour)
{
    constexpr int stripHeight = 90;
    for (int top = area.top(); top <= area.bottom(); top += stripHeight) {
        painter.fillRect(area & QRect(area.left(), top, area.width(), stripHeight), QColor::fromRgba(colour));
    }
}

struct ItemPainter {
    QPainter& painter;
    const FieldGeometry& geometry;
    SpritePainter& sprites;

    void operator()(const Figure& figure) const { sprites.draw(painter, geometry, figure); }

    void operator()(const Disc& disc) const
    {
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor::fromRgba(disc.colour));
        circle(disc.at, disc.radius);
    }

    void operator()(const Ring& ring) const
    {
        painter.setPen(QPen(QColor::fromRgba(ring.colour), ring.width * geometry.scale()));
        painter.setBrush(Qt::NoBrush);
        circle(ring.at, ring.radius);
    }

    void operator()(const Beam& beam) const
    {
        const game::Vec2 along = game::normalized(beam.to - beam.from) * (beam.width / 2);
        const game::Vec2 across{-along.y, along.x};
        const std::array corners{geometry.toView(beam.from + across), geometry.toView(beam.to + across),
                                 geometry.toView(beam.to - across), geometry.toView(beam.from - across)};
        if (along.x == 0 || along.y == 0) {
            // On whole pixels an upright beam is sharper, and far cheaper.
            const QRectF area = QRectF(corners[0], corners[2]).normalized();
            tint(painter, {area.topLeft().toPoint(), area.size().toSize().expandedTo({1, 1})}, beam.colour);
            return;
        }
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor::fromRgba(beam.colour));
        painter.drawConvexPolygon(corners.data(), corners.size());
    }

    void circle(game::Vec2 centre, float radius) const
    {
        painter.drawEllipse(geometry.toView(centre), radius * geometry.scale(), radius * geometry.scale());
    }
};

/// Shows where the field ends, in a view that is wider or taller than it.
void drawFieldEdge(QPainter& painter, const QRect& field)
{
    for (const QRect side : QRegion(field.adjusted(-1, -1, 1, 1)) - field) {
        painter.fillRect(side, QColor(colour::edge).darker(150));
    }
}

QSize inPixels(QSize size, qreal pixelRatio)
{
    return {qCeil(size.width() * pixelRatio), qCeil(size.height() * pixelRatio)};
}

} // namespace

void ScenePainter::prepare(QSize size, qreal pixelRatio, const Frame& frame)
{
    if (!frame.plainBackdrop) {
        m_backdrop.prepare(frame.scene.backdrop, inPixels(size, pixelRatio));
    }
}

void ScenePainter::paint(QPainter& painter, QSize size, const Frame& frame)
{
    const qreal pixelRatio = painter.device()->devicePixelRatio();
    const QRect view({}, inPixels(size, pixelRatio));
    const FieldGeometry geometry(view.size());
    painter.scale(1 / pixelRatio, 1 / pixelRatio);

    if (frame.plainBackdrop || frame.scene.backdrop.empty()) {
        painter.fillRect(view, Qt::black);
    } else {
        m_backdrop.draw(painter, view.size(), frame.scene);
    }
    if (frame.scene.openEdges) {
        drawFieldEdge(painter, geometry.field().toRect());
    }
    if (frame.scene.starSpeed > 0 && !frame.plainBackdrop) {
        drawStars(painter, geometry, frame.starTravel);
    }

    painter.save();
    painter.setClipRect(geometry.field().toRect(), Qt::IntersectClip);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.translate((QPointF(frame.shake.x, frame.shake.y) * geometry.scale()).toPoint());
    draw(painter, geometry, frame.particles);
    draw(painter, geometry, frame.scene.items);
    painter.restore();

    if (frame.flash > 0) {
        tint(painter, view, withOpacity(colour::white, frame.flash));
    }
    draw(painter, geometry, frame.hud.items);
    m_captions.draw(painter, geometry, frame.hud.captions);
}

void ScenePainter::draw(QPainter& painter, const FieldGeometry& geometry, const std::vector<SceneItem>& items)
{
    for (const SceneItem& item : items) {
        // A sprite has a clear border, and smoothing that too would only cost time.
        painter.setRenderHint(QPainter::Antialiasing, !std::holds_alternative<Figure>(item));
        std::visit(ItemPainter{painter, geometry, m_sprites}, item);
    }
}

} // namespace ui
