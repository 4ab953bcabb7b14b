#include "ui/view/pose_cache.h"

#include "ui/view/cache_sweep.h"

#include <QtMath>

namespace ui {
namespace {

/// Keeping a pose costs more than drawing it once, and many never come again.
constexpr int usesBeforeKeeping = 3;
/// An entry with no picture takes about as much memory as so many pixels.
constexpr int pixelsPerEntry = 40;
constexpr int mostPixelsBetweenSweeps = 2'000'000;

/// A long, thin sprite at a slant would be mostly empty room.
bool isWorthKeeping(const Fragment& fragment)
{
    constexpr qreal mostRoomPerPixel = 4;
    constexpr qreal harmlessRoom = 600;
    const auto pixels = [](QSizeF size) { return size.width() * size.height(); };
    return pixels(coveredArea(fragment).size()) <
           harmlessRoom + mostRoomPerPixel * pixels(scaledSize(fragment));
}

Pose poseOf(Fragment fragment, const QPixmap& sheet)
{
    const QRect area = coveredArea(fragment).toAlignedRect();
    fragment.x -= area.left();
    fragment.y -= area.top();
    fragment.opacity = 1;
    QPixmap picture(area.size());
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawPixmapFragments(&fragment, 1, sheet);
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

const Pose* PoseCache::find(const Fragment& fragment, const QPixmap& sheet)
{
    const QSizeF size = scaledSize(fragment);
    const qreal arc =
        qDegreesToRadians(std::remainder(fragment.rotation, 360)) * std::max(size.width(), size.height());
    const Key key{sheet.cacheKey(),
                  {qRound(fragment.sourceLeft), qRound(fragment.sourceTop), qRound(fragment.width),
                   qRound(size.width()), qRound(size.height()), qRound(arc)}};
    const std::pair use(m_frame, QPointF(fragment.x, fragment.y));

    std::unique_lock lock(m_mutex);
    Entry& entry = m_entries[key];
    m_pixelsSinceSweep += entry.uses == 0 ? pixelsPerEntry : 0;
    entry.used = true;
    // Each band that a fragment crosses asks for it again.
    const bool isNewUse = std::exchange(entry.lastUse, use) != use;
    if (isNewUse && entry.uses < usesBeforeKeeping && ++entry.uses == usesBeforeKeeping &&
        isWorthKeeping(fragment)) {
        lock.unlock();
        Pose pose = poseOf(fragment, sheet);
        lock.lock();
        m_pixelsSinceSweep += static_cast<qint64>(pose.picture.width()) * pose.picture.height();
        entry.pose = std::move(pose);
    }
    return entry.pose.picture.isNull() ? nullptr : &entry.pose;
}

} // namespace ui
