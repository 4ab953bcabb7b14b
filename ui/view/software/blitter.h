#pragma once

#include "ui/view/software/pose_cache.h"

#include <span>

namespace ui::software {

/// A stamp, and the pixels to paint it from.
struct Blit {
    QRect area; ///< The stamp's, close at hand.
    const Stamp* stamp = nullptr;
    Bitmap picture;
    std::optional<Pose> pose; ///< If set, it stands in for the picture.
};

/// Paints the part of each that lies in `band`. Threads may do so at once, for bands that do not overlap.
void paintBand(std::span<const Blit> blits, const Bitmap& target, const QRect& band);

} // namespace ui::software
