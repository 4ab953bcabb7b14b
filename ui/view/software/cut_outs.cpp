#include "ui/view/software/cut_outs.h"

#include "ui/view/cache_sweep.h"

namespace ui::software {
namespace {

/// The rows of a larger sprite are long enough as they are.
constexpr qint64 mostPixels = 50'000;
constexpr qint64 pixelsBetweenSweeps = 4 * mostPixels;

} // namespace

void CutOuts::beginFrame()
{
    if (m_pixelsSinceSweep > pixelsBetweenSweeps) {
        m_pixelsSinceSweep = 0;
        keepOnlyUsed(m_entries);
    }
}

Bitmap CutOuts::of(const Stamp& stamp)
{
    const Fragment& fragment = stamp.fragment;
    const QRect area =
        QRectF(fragment.sourceLeft, fragment.sourceTop, fragment.width, fragment.height).toRect();
    if (keepsItsPixels(fragment) || pixelsIn(area) > mostPixels) {
        return Bitmap(*stamp.picture).from(area.topLeft());
    }
    Entry& entry = m_entries[{stamp.picture->cacheKey(), area}];
    entry.used = true;
    if (entry.image.isNull()) {
        entry.image = stamp.picture->toImage().copy(area);
        m_pixelsSinceSweep += pixelsIn(area);
    }
    return Bitmap(entry.image);
}

} // namespace ui::software
