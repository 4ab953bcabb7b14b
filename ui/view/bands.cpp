#include "ui/view/bands.h"

#include "ui/view/strips.h"

#include <QPaintEngine>
#include <QPainter>
#include <QtConcurrentMap>

namespace ui {
namespace {

/// A smaller area is painted in time by one core, which is less work than sharing it.
constexpr int fewestSharedPixels = 1'500'000;

/// An image of its own to a painter, but the same pixels.
QImage partOf(const QImage& image, const QRect& area)
{
    // QImage::scanLine() may copy the image, away from the painter that is open on it.
    auto* corner = const_cast<uchar*>(image.constScanLine(area.top())) + area.left() * image.depth() / 8;
    return {corner, area.width(), area.height(), image.bytesPerLine(), image.format()};
}

} // namespace

void paintInBands(QPainter& painter, const QRect& view, QThreadPool& threads,
                  const std::function<void(QPainter&)>& paint)
{
    const QPaintEngine& engine = *painter.paintEngine();
    const auto* image = dynamic_cast<const QImage*>(engine.paintDevice());
    const QPoint origin = painter.deviceTransform().map(QPoint());
    // A window's image is shared by all its widgets, and the system's clip is what this one is to repaint.
    QRegion region = image ? view.translated(origin) & image->rect() : QRect();
    if (!engine.systemClip().isEmpty()) {
        region &= engine.systemClip();
    }
    const QRect area = region.boundingRect();
    if (region.rectCount() != 1 || area.width() * area.height() < fewestSharedPixels) {
        painter.setClipRect(image ? area.translated(-origin) : view);
        paint(painter);
        return;
    }

    QList<QRect> bands;
    forEachStrip(area, [&](const QRect& strip) { bands << strip; });
    QtConcurrent::blockingMap(&threads, bands, [&](const QRect& band) {
        QImage part = partOf(*image, band);
        QPainter partPainter(&part);
        partPainter.setClipRect(part.rect());
        partPainter.translate(origin - band.topLeft());
        paint(partPainter);
    });
}

} // namespace ui
