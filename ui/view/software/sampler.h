#pragma once

#include "ui/view/software/bitmap.h"
#include "ui/view/software/chunk.h"
#include "ui/view/stamp.h"

namespace ui::software {

/// Finds what a fragment, scaled and turned, shows at the pixels of the view.
class Sampler {
public:
    /// `source` starts at the fragment's top left.
    Sampler(const Fragment& fragment, const Bitmap& source);

    /// Starts to fetch the pixels of a small fragment. They are read in an order that the processor cannot
    /// foresee, and few are still in its cache after the sleep between two frames.
    void prefetch() const;

    /// Calls `visit` with x, y and a chunk, for the rows of `area` from the top. A chunk may reach past the
    /// area's right edge.
    template <typename Visit>
    void forEachChunk(const QRect& area, Visit visit) const
    {
        for (int y = area.top(); y <= area.bottom(); ++y) {
            const Span span = m_down.within(m_across.within({area.left(), area.right() + 1}, y), y);
            Chunk across = ramp(m_across.at(span.left, y), m_across.perColumn);
            Chunk down = ramp(m_down.at(span.left, y), m_down.perColumn);
            for (qint64 x = span.left; x < span.right; x += chunkWidth) {
                visit(static_cast<int>(x), y, smoothed(across, down));
                across += static_cast<std::uint32_t>(m_across.perColumn * chunkWidth);
                down += static_cast<std::uint32_t>(m_down.perColumn * chunkWidth);
            }
        }
    }

private:
    /// Columns, from `left` up to `right`.
    struct Span {
        qint64 left = 0;
        qint64 right = 0;
    };

    /// How one coordinate in the fragment follows from a pixel of the view, in 65,536ths of a pixel.
    struct Axis {
        qint64 start = 0;
        qint64 perColumn = 0;
        qint64 perRow = 0;
        qint64 last = 0; ///< From 0 to this, it lies in the fragment.

        qint64 at(qint64 x, qint64 y) const { return start + perColumn * x + perRow * y; }
        /// The part of a span in row `y` that lies in the fragment.
        Span within(Span span, int y) const
        {
            const qint64 step = std::abs(perColumn);
            const qint64 first = perColumn < 0 ? last - at(span.left, y) : at(span.left, y);
            if (first > last || step == 0) {
                return first < 0 || first > last ? Span{} : span;
            }
            return {span.left + (first < 0 ? (step - 1 - first) / step : 0),
                    std::min(span.right, span.left + (last - first) / step + 1)};
        }
        /// Has its top bit set in the lanes that lie outside.
        Chunk outside(Chunk places) const { return places | (static_cast<std::uint32_t>(last) - places); }
    };

    Chunk inside(Chunk across, Chunk down) const
    {
        return ((m_across.outside(across) | m_down.outside(down)) >> 31) - 1;
    }

    Chunk smoothed(Chunk across, Chunk down) const
    {
        const Chunk at = ((down >> 16) * static_cast<std::uint32_t>(m_source.stride) + (across >> 16)) &
                         inside(across, down);
        const auto mixedRow = [&](const QRgb* row) {
            // Each pixel is fetched together with its right neighbour, in the order that is quickest to sort.
            const auto pair = [&](int lane) { return load<std::uint64_t>(row + at[lane]); };
            const auto some = Chunk(PixelPairs{pair(0), pair(1), pair(4), pair(5)});
            const auto rest = Chunk(PixelPairs{pair(2), pair(3), pair(6), pair(7)});
            return mixed(__builtin_shufflevector(some, rest, 0, 2, 8, 10, 4, 6, 12, 14),
                         __builtin_shufflevector(some, rest, 1, 3, 9, 11, 5, 7, 13, 15), across >> 8 & 0xFF);
        };
        return mixed(mixedRow(m_source.at(0, 0)), mixedRow(m_source.at(0, 1)), down >> 8 & 0xFF) &
               inside(across, down);
    }

    Bitmap m_source;
    Axis m_across;
    Axis m_down;
};

} // namespace ui::software
