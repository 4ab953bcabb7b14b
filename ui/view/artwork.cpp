#include "ui/view/artwork.h"

#include "ui/view/art.h"

#include <QPainter>
#include <QSvgRenderer>
#include <QWidget>
#include <QtConcurrentRun>

#include <map>
#include <mutex>

namespace ui {
namespace {

std::mutex readAheadMutex;
/// Each serves once, so that no two threads share one.
std::map<QString, QSvgRenderer> drawingsReadAhead;

/// A drawing in the middle of an image, as large as fits with its shape kept.
QImage fitted(QSvgRenderer& drawing, QSize pixels)
{
    QRectF area({}, drawing.viewBoxF().size().scaled(pixels, Qt::KeepAspectRatio));
    area.moveCenter(QRectF({}, pixels).center());
    QImage image = transparentImage(pixels);
    QPainter painter(&image);
    drawing.render(&painter, area);
    return image;
}

QImage fitted(Art name, QSize pixels)
{
    std::unique_lock lock(readAheadMutex);
    const auto ready = drawingsReadAhead.extract(artPath(name));
    lock.unlock();
    if (ready) {
        return fitted(ready.mapped(), pixels);
    }
    QSvgRenderer drawing(artPath(name));
    return fitted(drawing, pixels);
}

} // namespace

void Artwork::readAhead(Art name)
{
    decltype(drawingsReadAhead) read;
    read.try_emplace(artPath(name), artPath(name));
    const std::scoped_lock lock(readAheadMutex);
    drawingsReadAhead.merge(read);
}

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
