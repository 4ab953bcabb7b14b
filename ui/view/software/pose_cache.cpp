#include "ui/view/software/pose_cache.h"

#include "ui/view/cache_sweep.h"
#include "ui/view/software/sampler.h"

#include <QtMath>

namespace ui::software {
namespace {

/// An entry with no pose takes about as much memory as so many pixels.
constexpr int pixelsPerEntry = 20;
constexpr int mostPixelsBetweenSweeps = 2'000'000;

/// One core makes a pose, and all of it. A huge one would hold up its frame.
bool isWorthPosing(const Stamp& stamp)
{
    constexpr qint64 mostPixels = 2'000'000;
    return pixelsIn(coveredArea(stamp.fragment)) < std::min(mostPixels, 4 * pixelsIn(stamp.area));
}

std::vector<PlacedChunk> chunksOf(const Fragment& fragment, const Bitmap& picture)
{
    const QRect area = coveredArea(fragment);
    const QSizeF size = scaledSize(fragment);
    std::vector<PlacedChunk> chunks;
    chunks.reserve(qCeil(size.width() * size.height() / chunkWidth) + area.height());
    const Sampler sampler(fragment, picture);
    sampler.prefetch();
    runVectorised([&chunks, area, anchor = anchorOf(fragment), sampler] {
        sampler.forEachChunk(area, [&](int x, int y, Chunk pixels) {
            if (!isClear(pixels)) {
                PlacedChunk& chunk = chunks.emplace_back();
                chunk.x = x - anchor.x();
                chunk.y = y - anchor.y();
                store(chunk.pixels.data(), pixels);
            }
        });
    });
    return chunks;
}

} // namespace

/// Fragments that differ by less than about half a pixel share a pose.
PoseCache::Key::Key(const Fragment& fragment, const QPixmap& pixmap)
    : picture(pixmap.cacheKey()), isSmoothed(!keepsItsPixels(fragment))
{
    const QSizeF size = scaledSize(fragment);
    const qreal degrees = fragment.rotation - 360 * qRound(fragment.rotation / 360);
    const qreal arc = qDegreesToRadians(degrees) * std::max(size.width(), size.height());
    const QPointF halfPixels = (QPointF(fragment.x, fragment.y) - anchorOf(fragment)) * 2;
    const std::array exact{fragment.sourceLeft, fragment.sourceTop, fragment.width,
                           size.width(),        size.height(),      arc,
                           halfPixels.x(),      halfPixels.y()};
    std::ranges::transform(exact, measures.begin(), [](qreal measure) { return qRound(measure); });
}

void PoseCache::beginFrame(QSize view)
{
    if (m_pixelsSinceSweep > std::min(view.width() * view.height() / 2, mostPixelsBetweenSweeps)) {
        m_pixelsSinceSweep = 0;
        keepOnlyUsed(m_entries);
    }
}

std::optional<Pose> PoseCache::find(const Stamp& stamp, const Bitmap& picture)
{
    Entry& entry = m_entries[Key(stamp.fragment, *stamp.picture)];
    entry.used = true;
    if (!entry.chunks) {
        const bool isNew = !std::exchange(entry.wasSeen, true);
        m_pixelsSinceSweep += isNew ? pixelsPerEntry : 0;
        if (!keepsItsPixels(stamp.fragment) && (isNew || !isWorthPosing(stamp))) {
            return std::nullopt;
        }
        entry.chunks = chunksOf(stamp.fragment, picture);
        m_pixelsSinceSweep += chunkWidth * static_cast<qint64>(entry.chunks->capacity());
    }
    __builtin_prefetch(entry.chunks->data());
    return *entry.chunks;
}

} // namespace ui::software
