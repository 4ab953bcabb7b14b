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

void PoseCache::beginFrame()
{
    std::erase_if(m_poses, [](const auto& entry) { return !entry.second.inLastFrame; });
    for (auto& [key, pose] : m_poses) {
        pose.inLastFrame = false;
    }
}

const QPixmap* PoseCache::find(const Fragment& fragment, const QPixmap& sheet)
{
    const QSizeF size = scaledSize(fragment);
    const qreal pixels = size.width() * size.height();
    if (pixels < smallestKept) {
        return nullptr;
    }
    const qreal arc = qDegreesToRadians(fragment.rotation) * std::max(size.width(), size.height());
    Pose& pose = m_poses[{sheet.cacheKey(),
                          {qRound(fragment.sourceLeft), qRound(fragment.sourceTop), qRound(fragment.width)},
                          {qRound(size.width()), qRound(size.height()), qRound(arc)}}];
    pose.inLastFrame = true;
    if (++pose.uses == usesBeforeKeeping) {
        const QSizeF covered = coveredArea(fragment).size();
        if (covered.width() * covered.height() < mostRoomPerPixel * pixels) {
            pose.picture = posed(fragment, sheet, covered);
        }
    }
    return pose.picture.isNull() ? nullptr : &pose.picture;
}

} // namespace ui
