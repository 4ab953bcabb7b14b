#include "ui/view/scene_painter.h"

#include "ui/view/bands.h"
#include "ui/view/changed_area.h"
#include "ui/view/drawing_painter.h"

#include <QtMath>

namespace ui {
namespace {

/// Shows where the field ends, in a view that is wider or taller than it.
void frameField(QPainter& painter, const QRect& view, const FieldGeometry& geometry)
{
    const QRect field = geometry.field().toRect();
    const int edge = qCeil(1.5 * geometry.scale());
    for (const QRect side : QRegion(view) - field) {
        tint(painter, side, withOpacity(colour::ink, 0.6F));
    }
    for (const QRect side : QRegion(field.adjusted(-edge, -edge, edge, edge) & view) - field) {
        painter.fillRect(side, QColor(colour::edge));
    }
}

QSize inPixels(QSize size, qreal pixelRatio)
{
    return {qCeil(size.width() * pixelRatio), qCeil(size.height() * pixelRatio)};
}

bool showsBackdrop(const Frame& frame)
{
    return !frame.scene.backdrop.art.empty() && !frame.plainBackdrop;
}

} // namespace

ScenePainter::ScenePainter()
{
    connect(&m_backdrop, &BackdropPainter::sharpened, this, &ScenePainter::sharpened);
    connect(&m_atlas, &Atlas::sharpened, this, &ScenePainter::sharpened);
}

void ScenePainter::prepare(QSize size, qreal pixelRatio, const Frame& frame)
{
    if (showsBackdrop(frame)) {
        m_backdrop.prepare(frame.scene, inPixels(size, pixelRatio));
    }
}

QRect ScenePainter::changes(QSize size, qreal pixelRatio, const Frame& before, const Frame& after) const
{
    constexpr int rounding = 2;
    const QRect view({}, size);
    const FieldGeometry geometry(inPixels(size, pixelRatio), after.scene.field);
    const std::optional<QRectF> pixels = changedArea(before, after, geometry, m_atlas, m_lettering);
    if (!pixels || pixels->isNull()) {
        return pixels ? QRect() : view;
    }
    const QRectF area(pixels->topLeft() / pixelRatio, pixels->size() / pixelRatio);
    return (area.toAlignedRect() + QMargins(rounding, rounding, rounding, rounding)) & view;
}

void ScenePainter::preparePictures(const Frame& frame, QSize pixels, Lettering::Pieces pieces)
{
    if (showsBackdrop(frame)) {
        m_backdrop.beginFrame(frame.scene, pixels);
    }
    const qreal scale = FieldGeometry(pixels, frame.scene.field).scale();
    m_atlas.prepare(frame, scale);
    m_poses.beginFrame(pixels);
    m_lettering.beginFrame(scale, pieces);
    const auto prepareText = [this](const Drawing& drawing) {
        for (const Caption& caption : drawing.captions) {
            m_lettering.prepare(caption);
        }
    };
    std::ranges::for_each(frame.scene.layers, prepareText);
    prepareText(frame.hud);
}

void ScenePainter::paint(QPainter& painter, QSize size, const Frame& frame)
{
    const qreal pixelRatio = painter.device()->devicePixelRatio();
    const QRect view({}, inPixels(size, pixelRatio));
    preparePictures(frame, view.size(),
                    isSoftware(painter) ? Lettering::Pieces::Lines : Lettering::Pieces::Glyphs);

    painter.scale(1 / pixelRatio, 1 / pixelRatio);
    // At a fractional scale the view can start between two pixels, which would blur every sprite.
    const QPointF origin = painter.deviceTransform().map(QPointF());
    painter.translate(origin.toPoint() - origin);
    paintInBands(painter, view, m_bandThreads, [&](QPainter& band) { draw(band, view.size(), frame); });
}

void ScenePainter::draw(QPainter& painter, QSize pixels, const Frame& frame)
{
    const Scene& scene = frame.scene;
    const QRect view({}, pixels);
    const FieldGeometry geometry(pixels, scene.field);
    if (showsBackdrop(frame)) {
        m_backdrop.draw(painter, pixels, scene);
    } else {
        painter.fillRect(view, Qt::black);
    }
    if (scene.framed) {
        frameField(painter, view, geometry);
    }

    DrawingPainter drawings(painter, m_atlas, m_lettering, m_poses);
    const auto drawLayers = [&](std::initializer_list<Layer> layers) {
        painter.save();
        painter.setClipRect(geometry.field().toRect(), Qt::IntersectClip);
        for (const Layer layer : layers) {
            drawings.draw(scene[layer], geometry, layer == Layer::Prompts ? Camera{} : scene.camera);
        }
        painter.restore();
    };
    if (!frame.plainBackdrop) {
        drawLayers({Layer::Scenery});
    }
    drawLayers({Layer::Debris, Layer::Prompts, Layer::Actors, Layer::Sparks, Layer::Heroes});
    if (frame.flash > 0) {
        tint(painter, view, withOpacity(colour::white, frame.flash));
    }
    drawings.draw(frame.hud, geometry);
    drawLayers({Layer::Threats});
}

} // namespace ui
