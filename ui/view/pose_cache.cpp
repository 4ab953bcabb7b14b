#include "ui/view/pose_cache.h"

#include "ui/view/cache_sweep.h"
#include "ui/view/strips.h"

#include <QtMath>

namespace ui {
namespace {

/// An entry with no picture takes about as much memory as so many pixels.
constexpr int pixelsPerEntry = 40;
constexpr int mostPixelsBetweenSweeps = 2'000'000;

qreal pixelsIn(QSizeF size)
{
    return size.width() * size.height();
}

/// Keeping a pose costs as much as drawing a large one twice, or a small one seven times.
int usesBeforeKeeping(QSizeF size)
{
    return 2 + static_cast<int>(8000 / (1500 + pixelsIn(size)));
}

/// A long, thin sprite at a slant would be mostly empty room.
bool isWorthKeeping(const Fragment& fragment)
{
    constexpr qreal mostRoomPerPixel = 4;
    constexpr qreal harmlessRoom = 600;
    return pixelsIn(coveredArea(fragment).size()) <
           harmlessRoom + mostRoomPerPixel * pixelsIn(scaledSize(fragment));
}

PosedSprite poseOf(Fragment fragment, const QPixmap& sheet)
{
    const QRect area = coveredArea(fragment).toAlignedRect();
    fragment.x -= area.left();
    fragment.y -= area.top();
    fragment.opacity = 1;
    QPixmap picture(area.size());
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    forEachStrip(picture.rect(), [&](const QRect& strip) {
        painter.setClipRect(strip);
        painter.drawPixmapFragments(&fragment, 1, sheet);
    });
    painter.end();
    // A copy leaves behind the paint engine, which is larger than most pictures.
    return {picture.copy(), {fragment.x, fragment.y}};
}

} // namespace

void PoseCache::beginFrame(QSize view)
{
    ++m_frame;
    if (m_pixelsSinceSweep > std::min(view.width() * view.height() / 2, mostPixelsBetweenSweeps)) {
        m_pixelsSinceSweep = 0;
        keepOnlyUsed(m_entries);
    }
}

const PosedSprite* PoseCache::find(const Fragment& fragment, const QPixmap& sheet)
{
    const QSizeF size = scaledSize(fragment);
    const qreal arc =
        qDegreesToRadians(std::remainder(fragment.rotation, 360)) * std::max(size.width(), size.height());
    const Key key{sheet.cacheKey(),
                  {qRound(fragment.sourceLeft), qRound(fragment.sourceTop), qRound(fragment.width),
                   qRound(size.width()), qRound(size.height()), qRound(arc)}};
    const std::pair use(m_frame, QPointF(fragment.x, fragment.y));

    std::unique_lock lock(m_mutex);
    const auto [found, isNew] = m_entries.try_emplace(key);
    Entry& entry = found->second;
    if (isNew) {
        entry.usesToWait = usesBeforeKeeping(size);
        m_pixelsSinceSweep += pixelsPerEntry;
    }
    entry.used = true;
    // Each band that a fragment crosses asks for it again.
    const bool isNewUse = std::exchange(entry.lastUse, use) != use;
    if (isNewUse && entry.usesToWait > 0 && --entry.usesToWait == 0 && isWorthKeeping(fragment)) {
        lock.unlock();
        PosedSprite pose = poseOf(fragment, sheet);
        lock.lock();
        m_pixelsSinceSweep += static_cast<qint64>(pose.picture.width()) * pose.picture.height();
        entry.pose = std::move(pose);
    }
    return entry.pose.picture.isNull() ? nullptr : &entry.pose;
}

} // namespace ui
