#include "ui/view/software/pose_cache.h"

#include "ui/view/cache_sweep.h"
#include "ui/view/software/sampler.h"

#include <QtMath>

namespace ui::software {
namespace {

/// An entry with no pose takes about as much memory as so many pixels.
constexpr int pixelsPerEntry = 20;
constexpr int mostPixelsBetweenSweeps = 2'000'000;

bool isMostlyCutOff(const Stamp& stamp)
{
    return pixelsIn(coveredArea(stamp.fragment)) > 4 * pixelsIn(stamp.area);
}

} // namespace

/// Fragments that differ by less than about half a pixel share a pose.
PoseCache::Key::Key(const Fragment& fragment, const QPixmap& pixmap) : picture(pixmap.cacheKey())
{
    const QSizeF size = scaledSize(fragment);
    const qreal degrees = fragment.rotation - 360 * qRound(fragment.rotation / 360);
    const qreal arc = qDegreesToRadians(degrees) * std::max(size.width(), size.height());
    const QPointF halfPixels = (QPointF(fragment.x, fragment.y) - Pose::anchorOf(fragment)) * 2;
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
    if (!entry.isPosed) {
        const bool isNew = !std::exchange(entry.wasSeen, true);
        m_pixelsSinceSweep += isNew ? pixelsPerEntry : 0;
        if (!keepsItsPixels(stamp.fragment) && (isNew || isMostlyCutOff(stamp))) {
            return std::nullopt;
        }
        pose(entry, stamp.fragment, picture);
    }
    const std::span pieces(entry.pieces);
    __builtin_prefetch(pieces.data());
    __builtin_prefetch(pieces.data() + entry.opaqueCount);
    return Pose{pieces.first(entry.opaqueCount), pieces.subspan(entry.opaqueCount)};
}

void PoseCache::pose(Entry& entry, const Fragment& fragment, const Bitmap& picture)
{
    const QRect area = coveredArea(fragment);
    const QPoint anchor = Pose::anchorOf(fragment);
    const Sampler sampler(fragment, picture);
    std::vector<Pose::Piece> opaque;
    std::vector<Pose::Piece> translucent;
    opaque.reserve((area.width() / chunkWidth + 1) * area.height());
    translucent.reserve(opaque.capacity());
    runVectorised([&] {
        sampler.forEachChunk(area, [&](int x, int y, Chunk pixels) {
            if (!isClear(pixels)) {
                Pose::Piece& piece = (isOpaque(pixels) ? opaque : translucent).emplace_back();
                piece.x = x - anchor.x();
                piece.y = y - anchor.y();
                store(piece.pixels.data(), pixels);
            }
        });
    });
    entry.pieces.reserve(opaque.size() + translucent.size());
    entry.pieces.assign(opaque.begin(), opaque.end());
    entry.pieces.insert(entry.pieces.end(), translucent.begin(), translucent.end());
    entry.opaqueCount = opaque.size();
    entry.isPosed = true;
    m_pixelsSinceSweep += chunkWidth * std::ssize(entry.pieces);
}

} // namespace ui::software
