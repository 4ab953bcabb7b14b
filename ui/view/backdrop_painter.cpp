#include "ui/view/backdrop_painter.h"

#include "ui/view/art.h"
#include "ui/view/field_geometry.h"
#include "ui/widgets/theme.h"

#include <QPainter>
#include <QSvgRenderer>
#include <QtConcurrentRun>

namespace ui {
namespace {

/// A backdrop's drawing reaches past the field, and what lies there fills the bars beside it.
QImage rasterise(Art name, QSize pixels)
{
    QImage image(pixels, QImage::Format_RGB32);
    image.fill(colour::ink);
    QPainter painter(&image);
    QSvgRenderer(artPath(name)).render(&painter, FieldGeometry(pixels).field());
    return image;
}

/// Where an image made for one view goes, for its field to cover another view's.
QRectF stretched(QSize made, QSize pixels)
{
    QRectF area({}, QSizeF(made) * FieldGeometry(pixels).scale() / FieldGeometry(made).scale());
    area.moveCenter(QRectF({}, pixels).center());
    return area;
}

} // namespace

BackdropPainter::BackdropPainter()
{
    connect(&m_nextImage, &QFutureWatcherBase::finished, this, &BackdropPainter::sharpened);
}

void BackdropPainter::prepare(Art name, QSize pixels)
{
    const Order order{name, pixels};
    // While a window's edge is dragged, the sizes that pass during one job are skipped.
    const bool busy = m_next.name == name && !m_nextImage.future().isFinished();
    if (!name.empty() && order != m_shown && order != m_next && !busy) {
        m_next = order;
        m_nextImage.setFuture(QtConcurrent::run(rasterise, name, pixels));
    }
}

void BackdropPainter::draw(QPainter& painter, QSize pixels, const Scene& scene)
{
    if (m_shown.name != scene.backdrop) {
        prepare(scene.backdrop, pixels);
        takeNext();
    } else if (m_next.name == scene.backdrop && m_nextImage.future().isFinished()) {
        takeNext();
    }
    if (m_shown.pixels == pixels) {
        painter.drawImage(0, 0, m_image);
        prepare(scene.nextBackdrop, pixels);
    } else {
        painter.fillRect(QRect({}, pixels), QColor(colour::ink));
        painter.drawImage(stretched(m_shown.pixels, pixels), m_image);
        prepare(scene.backdrop, pixels);
    }
}

void BackdropPainter::takeNext()
{
    m_shown = std::exchange(m_next, {});
    m_image = m_nextImage.result();
}

} // namespace ui
