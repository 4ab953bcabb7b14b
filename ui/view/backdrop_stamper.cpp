#include "ui/view/backdrop_stamper.h"

#include "ui/view/field_geometry.h"

#include <QPainter>
#include <QSvgRenderer>
#include <QtConcurrentRun>
#include <QtMath>

namespace ui {

BackdropStamper::BackdropStamper()
{
    connect(&m_job, &QFutureWatcherBase::finished, this, &BackdropStamper::sharpened);
}

QImage BackdropStamper::rasterise(const Order& order)
{
    const QRectF field = FieldGeometry(order.view, order.field).field();
    QImage image(order.tiled ? field.size().toSize() : order.view, QImage::Format_RGB32);
    image.fill(colour::ink);
    QPainter painter(&image);
    QSvgRenderer(artPath(order.art)).render(&painter, order.tiled ? image.rect() : field);
    return image;
}

void BackdropStamper::prepare(const Scene& scene, QSize pixels)
{
    Order order{scene.backdrop.art, pixels, scene.field, scene.backdrop.tiled};
    if (order == m_shown) {
        order.art = scene.backdrop.next;
    }
    // While a window's edge is dragged, the sizes that pass during one job are skipped.
    const bool busy = m_next.art == order.art && !m_job.future().isFinished();
    if (!order.art.empty() && order != m_shown && order != m_next && !busy) {
        m_next = order;
        m_nextPicture = {};
        m_job.setFuture(QtConcurrent::run(rasterise, order));
    }
}

const QPixmap& BackdropStamper::awaitNext()
{
    if (m_nextPicture.isNull()) {
        m_nextPicture = pixmapOf(m_job.future().takeResult());
    }
    return m_nextPicture;
}

void BackdropStamper::stamp(Stamps& stamps, const Scene& scene, QSize pixels)
{
    prepare(scene, pixels);
    const Backdrop& backdrop = scene.backdrop;
    if (m_next.art == backdrop.art && (m_shown.art != backdrop.art || m_job.future().isFinished())) {
        m_picture = awaitNext();
        m_shown = std::exchange(m_next, {});
        prepare(scene, pixels);
    }
    cover(stamps, scene, pixels, m_shown, m_picture, 1);
    if (backdrop.blend > 0 && !backdrop.next.empty() && m_next.art == backdrop.next) {
        cover(stamps, scene, pixels, m_next, awaitNext(), backdrop.blend);
    }
}

/// A picture that was made for another size of view is stretched until the right one is ready.
void BackdropStamper::cover(Stamps& stamps, const Scene& scene, QSize pixels, const Order& order,
                            const QPixmap& picture, qreal opacity)
{
    const FieldGeometry geometry(pixels, scene.field);
    const qreal zoom = scene.camera.zoom;
    const QSize size =
        picture.size() * (zoom * geometry.scale() / FieldGeometry(order.view, order.field).scale());
    const QPointF centre =
        geometry.toView(game::lerp(scene.camera.focus, scene.field / 2, scene.camera.zoom));
    QPoint corner = (centre - QPointF(size.width(), size.height()) / 2).toPoint();
    const QRect view({}, pixels);
    const auto addAt = [&](QPoint topLeft) {
        const Fragment whole = Fragment::create(QRectF(topLeft, size).center(), picture.rect(),
                                                qreal(size.width()) / picture.width(),
                                                qreal(size.height()) / picture.height(), 0, opacity);
        addStamp(stamps, Stamp::Kind::Backdrop, picture, whole, view);
    };
    if (!order.tiled) {
        if (order.view != pixels) {
            addFill(stamps, view, colour::ink);
        }
        addAt(corner);
        return;
    }
    corner.ry() += qRound(std::fmod(scene.backdrop.travel / scene.field.y, 1) * size.height());
    const auto first = [](int start, int step) {
        return start - step * qCeil(static_cast<qreal>(start) / step);
    };
    for (int y = first(corner.y(), size.height()); y < pixels.height(); y += size.height()) {
        // The wide middle tile goes first, which brings the narrow strips at its sides into the cache.
        for (int x = corner.x(); x < pixels.width(); x += size.width()) {
            addAt({x, y});
        }
        for (int x = corner.x(); x > 0; x -= size.width()) {
            addAt({x - size.width(), y});
        }
    }
}

} // namespace ui
