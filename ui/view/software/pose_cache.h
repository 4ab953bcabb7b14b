#pragma once

#include "ui/view/software/cut_outs.h"

#include <QHash>

#include <array>
#include <optional>
#include <span>
#include <variant>

namespace ui::software {

/// A chunk of a sprite, as it looks when scaled and turned.
struct PlacedChunk {
    std::int16_t x = 0; ///< From the fragment's anchor, as is y.
    std::int16_t y = 0;
    std::array<QRgb, chunkWidth> pixels{};
};

/// The chunks that are not clear, from the top. Waiting for memory is most of the cost of painting, so they
/// lie in the order in which they are read.
using Pose = std::span<const PlacedChunk>;

/// The pixel that a fragment's pose is counted from.
inline QPoint anchorOf(const Fragment& fragment)
{
    return QPointF(fragment.x, fragment.y).toPoint();
}

/// What a stamp is painted from. A bitmap starts at the top left of its fragment.
using Source = std::variant<Bitmap, Pose>;

/// Keeps the poses that last or come again.
class PoseCache {
public:
    /// Each time that new poses add up to half the view, it forgets those not used since the last time.
    void beginFrame(QSize view);
    /// A bitmap while the sprite's pose is not worth keeping. Either lasts until the next frame.
    Source find(const Stamp& stamp);

private:
    struct Entry {
        std::optional<std::vector<PlacedChunk>> chunks;
        bool wasSeen = false;
        bool used = false;
    };

    CutOuts m_cutOuts;
    QHash<std::uint64_t, Entry> m_entries;
    qint64 m_pixelsSinceSweep = 0;
};

} // namespace ui::software
