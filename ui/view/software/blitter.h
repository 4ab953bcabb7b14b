#pragma once

#include "ui/view/software/pose_cache.h"

#include <span>

namespace ui::software {

/// A stamp, and the pixels to paint it from.
struct Blit {
    QRect area; ///< A copy of the stamp's, which is quicker to search.
    const Stamp* stamp = nullptr;
    Source source;
};

/// Paints what lies in `band`. Threads may do so at once, for bands that do not overlap.
void paintBand(std::span<const Blit> blits, const Bitmap& target, const QRect& band);

} // namespace ui::software
