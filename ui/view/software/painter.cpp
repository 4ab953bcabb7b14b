#include "ui/view/software/painter.h"

#include <QPaintEngine>
#include <QtConcurrentMap>

namespace ui::software {
namespace {

/// A smaller area is painted in time by one core, which is less work than sharing it.
constexpr int fewestSharedPixels = 1'500'000;
constexpr int rowsPerBand = 32;

qint64 pixelsInAll(const QRegion& region)
{
    qint64 pixels = 0;
    for (const QRect& part : region) {
        pixels += pixelsIn(part);
    }
    return pixels;
}

QList<QRect> bandsOf(const QRegion& region)
{
    QList<QRect> bands;
    for (const QRect& part : region) {
        for (int top = part.top(); top <= part.bottom(); top += rowsPerBand) {
            bands << (part & QRect(part.left(), top, part.width(), rowsPerBand));
        }
    }
    return bands;
}

} // namespace

void Painter::paint(QPainter& painter, const Stamps& stamps, QSize view)
{
    m_poses.beginFrame(view);
    const QPaintEngine& engine = *painter.paintEngine();
    const auto* image = dynamic_cast<const QImage*>(engine.paintDevice());
    if (!image || !Bitmap::canHold(*image)) {
        QImage plain(view, QImage::Format_RGB32);
        paintRegion(Bitmap(plain), plain.rect(), stamps);
        painter.drawImage(0, 0, plain);
        return;
    }
    const QPoint origin = painter.deviceTransform().map(QPoint());
    QRegion region = QRect(origin, view) & image->rect();
    // A window's image is shared by all its widgets, and the system's clip is what this one is to repaint.
    if (!engine.systemClip().isEmpty()) {
        region &= engine.systemClip();
    }
    paintRegion(Bitmap(*image).from(origin), region.translated(-origin), stamps);
}

void Painter::paintRegion(const Bitmap& target, const QRegion& region, const Stamps& stamps)
{
    const QRect bounds = region.boundingRect();
    m_blits.clear();
    for (const Stamp& stamp : stamps) {
        if (!overlap(stamp.area, bounds)) {
            continue;
        }
        Blit& blit = m_blits.emplace_back(Blit{stamp.area, &stamp});
        if (stamp.isSprite()) {
            blit.source = m_poses.find(stamp);
        } else if (stamp.picture) {
            blit.source = Bitmap(*stamp.picture);
        }
    }

    const auto paintOne = [&](const QRect& band) { paintBand(m_blits, target, band); };
    if (pixelsInAll(region) < fewestSharedPixels) {
        std::ranges::for_each(region, paintOne);
    } else {
        QList<QRect> bands = bandsOf(region);
        QtConcurrent::blockingMap(&m_threads, bands, paintOne);
    }
}

} // namespace ui::software
