#include "ui/view/pose_cache.h"

#include <QtMath>

namespace ui {
namespace {

/// Keeping a pose costs more than drawing it once, and most of those that move are gone by then.
constexpr int usesBeforeKeeping = 3;
/// For fewer pixels than this, looking a pose up costs as much as it saves.
constexpr qreal smallestKept = 150;
/// A long, thin sprite at a slant would be mostly empty room.
constexpr qreal mostRoomPerPixel = 4;

QPixmap posed(Fragment fragment, const QPixmap& sheet, QSizeF covered)
{
    const QSize half(qCeil(covered.width() / 2), qCeil(covered.height() / 2));
    QPixmap picture(half * 2);
    picture.fill(Qt::transparent);
    fragment.x = half.width();
    fragment.y = half.height();
    fragment.opacity = 1;
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawPixmapFragments(&fragment, 1, sheet);
    painter.end();
    return picture;
}

} // namespace

const QPixmap* PoseCache::find(const Fragment& fragment, const QPixmap& sheet)
{
    const QSizeF size = scaledSize(fragment);
    const qreal pixels = size.width() * size.height();
    if (pixels < smallestKept) {
        return nullptr;
    }
    const qreal arc = qDegreesToRadians(fragment.rotation) * std::max(size.width(), size.height());
    std::unique_lock lock(m_mutex);
    Pose& pose = m_poses[{sheet.cacheKey(),
                          {qRound(fragment.sourceLeft), qRound(fragment.sourceTop), qRound(fragment.width)},
                          {qRound(size.width()), qRound(size.height()), qRound(arc)}}];
    // Each band that a fragment crosses asks for it again.
    const QPointF place(fragment.x, fragment.y);
    const bool isNewUse = !pose.used || pose.lastPlace != place;
    pose.used = true;
    pose.lastPlace = place;
    if (isNewUse && ++pose.uses == usesBeforeKeeping) {
        const QSizeF covered = coveredArea(fragment).size();
        if (covered.width() * covered.height() < mostRoomPerPixel * pixels) {
            lock.unlock();
            QPixmap picture = posed(fragment, sheet, covered);
            lock.lock();
            pose.picture = std::move(picture);
        }
    }
    return pose.picture.isNull() ? nullptr : &pose.picture;
}

} // namespace ui
