#include "ui/view/artwork.h"

#include "ui/view/art.h"

#include <QPainter>
#include <QSvgRenderer>
#include <QWidget>
#include <QtConcurrentRun>

namespace ui {
namespace {

/// A drawing in the middle of an image, as large as fits with its shape kept.
QImage fitted(Art name, QSize pixels)
{
    QSvgRenderer drawing(artPath(name));
    QRectF area({}, drawing.viewBoxF().size().scaled(pixels, Qt::KeepAspectRatio));
    area.moveCenter(QRectF({}, pixels).center());
    QImage image = transparentImage(pixels);
    QPainter painter(&image);
    drawing.render(&painter, area);
    return image;
}

} // namespace

void Artwork::prepare(const QWidget& widget, QSize area)
{
    const qreal pixelRatio = widget.devicePixelRatio();
    if (m_name.empty() || std::exchange(m_pixels, area * pixelRatio) == area * pixelRatio) {
        return;
    }
    m_image = QtConcurrent::run([name = m_name, pixels = m_pixels, pixelRatio] {
        QImage image = fitted(name, pixels);
        image.setDevicePixelRatio(pixelRatio);
        return image;
    });
}

QImage Artwork::image(const QWidget& widget, QSize area)
{
    prepare(widget, area);
    return m_image.result();
}

} // namespace ui
