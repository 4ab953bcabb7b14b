#include "ui/view/software/pose_cache.h"

#include "ui/view/cache_sweep.h"
#include "ui/view/software/sampler.h"
#include "ui/view/word_hash.h"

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

template <typename Visit>
void forEachChunkIn(const Bitmap& source, QSize size, Visit visit)
{
    for (int y = 0; y < size.height(); ++y) {
        for (int x = 0; x < size.width(); x += chunkWidth) {
            std::array<QRgb, chunkWidth> pixels{};
            std::copy_n(source.at(x, y), std::min(chunkWidth, size.width() - x), pixels.begin());
            visit(x, y, load<Chunk>(pixels.data()));
        }
    }
}

std::vector<PlacedChunk> chunksOf(const Fragment& fragment, const Bitmap& source)
{
    const QRect area = coveredArea(fragment);
    const QSizeF size = scaledSize(fragment);
    std::vector<PlacedChunk> chunks;
    chunks.reserve(qCeil(size.width() * size.height() / chunkWidth) + area.height());
    const auto keep = [&chunks, anchor = anchorOf(fragment)](int x, int y, Chunk pixels) {
        if (!isClear(pixels)) {
            PlacedChunk& chunk = chunks.emplace_back();
            chunk.x = x - anchor.x();
            chunk.y = y - anchor.y();
            store(chunk.pixels.data(), pixels);
        }
    };
    if (keepsItsPixels(fragment)) {
        forEachChunkIn(source, size.toSize(),
                       [&](int x, int y, Chunk pixels) { keep(area.left() + x, area.top() + y, pixels); });
    } else {
        const Sampler sampler(fragment, source);
        sampler.prefetch();
        runVectorised([=] { sampler.forEachChunk(area, keep); });
    }
    return chunks;
}

/// Fragments that differ by less than about half a pixel share a pose.
std::uint64_t poseKey(const Fragment& fragment, const QPixmap& picture)
{
    const QSizeF size = scaledSize(fragment);
    const qreal degrees = fragment.rotation - 360 * qRound(fragment.rotation / 360);
    const qreal arc = qDegreesToRadians(degrees) * std::max(size.width(), size.height());
    const QPointF halfPixels = (QPointF(fragment.x, fragment.y) - anchorOf(fragment)) * 2;
    const std::array exact{fragment.sourceLeft, fragment.sourceTop, fragment.width,
                           size.width(),        size.height(),      arc,
                           halfPixels.x(),      halfPixels.y()};
    std::array<std::int64_t, exact.size()> measures{}; // The hash mixes the low bits of a word best.
    std::ranges::transform(exact, measures.begin(), [](qreal measure) { return qRound(measure); });
    return hashOfWords(picture.cacheKey(), std::uint64_t{keepsItsPixels(fragment)}, measures);
}

} // namespace

void PoseCache::beginFrame(QSize view)
{
    m_cutOuts.beginFrame();
    if (m_pixelsSinceSweep > std::min(view.width() * view.height() / 2, mostPixelsBetweenSweeps)) {
        m_pixelsSinceSweep = 0;
        keepOnlyUsed(m_entries);
    }
}

Source PoseCache::find(const Stamp& stamp)
{
    Entry& entry = m_entries[poseKey(stamp.fragment, *stamp.picture)];
    entry.used = true;
    if (!entry.chunks) {
        const bool isNew = !std::exchange(entry.wasSeen, true);
        m_pixelsSinceSweep += isNew ? pixelsPerEntry : 0;
        if (!keepsItsPixels(stamp.fragment) && (isNew || !isWorthPosing(stamp))) {
            return m_cutOuts.of(stamp);
        }
        entry.chunks = chunksOf(stamp.fragment, m_cutOuts.of(stamp));
        m_pixelsSinceSweep += chunkWidth * static_cast<qint64>(entry.chunks->capacity());
    }
    __builtin_prefetch(entry.chunks->data());
    return Pose(*entry.chunks);
}

} // namespace ui::software
