#include "ui/view/backdrop_painter.h"

#include "ui/view/field_geometry.h"

#include <QPainter>
#include <QSvgRenderer>
#include <QtConcurrentRun>
#include <QtMath>

namespace ui {

BackdropPainter::BackdropPainter()
{
    connect(&m_nextImage, &QFutureWatcherBase::finished, this, &BackdropPainter::sharpened);
}

QImage BackdropPainter::rasterise(const Order& order)
{
    const QRectF field = FieldGeometry(order.view, order.field).field();
    QImage image(order.tiled ? field.size().toSize() : order.view, QImage::Format_RGB32);
    image.fill(colour::ink);
    QPainter painter(&image);
    QSvgRenderer(artPath(order.art)).render(&painter, order.tiled ? image.rect() : field);
    return image;
}

void BackdropPainter::prepare(const Scene& scene, QSize pixels)
{
    Order order{scene.backdrop.art, pixels, scene.field, scene.backdrop.tiled};
    if (order == m_shown) {
        order.art = scene.backdrop.next;
    }
    // While a window's edge is dragged, the sizes that pass during one job are skipped.
    const bool busy = m_next.art == order.art && !m_nextImage.future().isFinished();
    if (!order.art.empty() && order != m_shown && order != m_next && !busy) {
        m_next = order;
        m_nextImage.setFuture(QtConcurrent::run(rasterise, order));
    }
}

void BackdropPainter::beginFrame(const Scene& scene, QSize pixels)
{
    prepare(scene, pixels);
    const Art art = scene.backdrop.art;
    if (m_next.art == art && (m_shown.art != art || m_nextImage.future().isFinished())) {
        m_shown = std::exchange(m_next, {});
        m_image = m_nextImage.future().takeResult();
        prepare(scene, pixels);
    }
}

void BackdropPainter::draw(QPainter& painter, QSize pixels, const Scene& scene) const
{
    const Backdrop& backdrop = scene.backdrop;
    cover(painter, pixels, scene, m_shown, m_image);
    if (backdrop.blend > 0 && !backdrop.next.empty() && m_next.art == backdrop.next) {
        painter.setOpacity(backdrop.blend);
        cover(painter, pixels, scene, m_next, m_nextImage.result());
        painter.setOpacity(1);
    }
}

/// An image that was made for another size of view is stretched until the right one is ready.
void BackdropPainter::cover(QPainter& painter, QSize pixels, const Scene& scene, const Order& order,
                            const QImage& image)
{
    const FieldGeometry geometry(pixels, scene.field);
    const qreal zoom = scene.camera.zoom;
    const QSize size =
        image.size() * (zoom * geometry.scale() / FieldGeometry(order.view, order.field).scale());
    const QPointF centre =
        geometry.toView(game::lerp(scene.camera.focus, scene.field / 2, scene.camera.zoom));
    QPoint corner = (centre - QPointF(size.width(), size.height()) / 2).toPoint();
    if (!order.tiled) {
        if (order.view != pixels) {
            painter.fillRect(QRect({}, pixels), QColor(colour::ink));
        }
        painter.drawImage(QRect(corner, size), image);
        return;
    }
    corner.ry() += qRound(std::fmod(scene.backdrop.travel / scene.field.y, 1) * size.height());
    const auto first = [](int start, int step) {
        return start - step * qCeil(static_cast<qreal>(start) / step);
    };
    for (int y = first(corner.y(), size.height()); y < pixels.height(); y += size.height()) {
        for (int x = first(corner.x(), size.width()); x < pixels.width(); x += size.width()) {
            painter.drawImage(QRect({x, y}, size), image);
        }
    }
}

} // namespace ui
