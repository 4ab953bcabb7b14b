#include "ui/view/scene_painter.h"

#include "ui/view/drawing_stamper.h"
#include "ui/view/opengl_painter.h"

#include <QPaintEngine>
#include <QtMath>

namespace ui {
namespace {

/// Shows where the field ends, in a view that is wider or taller than it.
void frameField(Stamps& stamps, const QRect& view, const FieldGeometry& geometry)
{
    const QRect field = geometry.field().toRect();
    const int edge = qCeil(1.5 * geometry.scale());
    for (const QRect side : QRegion(view) - field) {
        addFill(stamps, side, withOpacity(colour::ink, 0.6F));
    }
    for (const QRect side : QRegion(field.adjusted(-edge, -edge, edge, edge) & view) - field) {
        addFill(stamps, side, colour::edge);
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
    connect(&m_backdrop, &BackdropStamper::sharpened, this, &ScenePainter::sharpened);
    connect(&m_atlas, &Atlas::sharpened, this, &ScenePainter::sharpened);
}

void ScenePainter::prepare(QSize size, qreal pixelRatio, const Frame& frame)
{
    m_stamps.clear(); // They may point at a picture that is about to go.
    if (showsBackdrop(frame)) {
        m_backdrop.prepare(frame.scene, inPixels(size, pixelRatio));
    }
}

const Stamps& ScenePainter::compose(QSize size, qreal pixelRatio, const Frame& frame)
{
    m_pixels = inPixels(size, pixelRatio);
    const Scene& scene = frame.scene;
    const QRect view({}, m_pixels);
    const FieldGeometry geometry(m_pixels, scene.field);
    m_stamps.clear();
    if (showsBackdrop(frame)) {
        m_backdrop.stamp(m_stamps, scene, m_pixels);
    } else {
        addFill(m_stamps, view, qRgb(0, 0, 0));
    }
    if (scene.framed) {
        frameField(m_stamps, view, geometry);
    }

    m_atlas.prepare(frame, geometry.scale());
    m_lettering.beginFrame(geometry.scale());
    DrawingStamper drawings(m_stamps, geometry, m_atlas, m_lettering);
    const auto addLayers = [&](std::initializer_list<Layer> layers) {
        for (const Layer layer : layers) {
            drawings.add(scene[layer], geometry.field().toRect() & view,
                         layer == Layer::Prompts ? Camera{} : scene.camera);
        }
    };
    if (!frame.plainBackdrop) {
        addLayers({Layer::Scenery});
    }
    addLayers({Layer::Debris, Layer::Prompts, Layer::Actors, Layer::Sparks, Layer::Heroes});
    addFill(m_stamps, view, withOpacity(colour::white, frame.flash));
    drawings.add(frame.hud, view);
    addLayers({Layer::Threats});
    return m_stamps;
}

void ScenePainter::paint(QPainter& painter)
{
    const qreal pixelRatio = painter.device()->devicePixelRatio();
    painter.scale(1 / pixelRatio, 1 / pixelRatio);
    // At a fractional scale the view can start between two pixels, which would blur every sprite.
    const QPointF origin = painter.deviceTransform().map(QPointF());
    painter.translate(origin.toPoint() - origin);
    if (painter.paintEngine()->type() == QPaintEngine::Raster) {
        m_software.paint(painter, m_stamps, m_pixels);
    } else {
        paintWithOpenGl(painter, m_stamps);
    }
}

void ScenePainter::paint(QPainter& painter, QSize size, const Frame& frame)
{
    compose(size, painter.device()->devicePixelRatio(), frame);
    paint(painter);
}

} // namespace ui
