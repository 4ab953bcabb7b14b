#pragma once

#include "ui/view/software/bitmap.h"
#include "ui/view/software/chunk.h"

#include <algorithm>
#include <array>

namespace ui::software {

/// The part of a bitmap that may be painted. No pixel outside it is read or written.
struct Patch {
    Bitmap target;
    QRect area;

    /// Replaces what lies behind a chunk with what `blend` makes of the two. Row `y` must be in the area.
    template <typename Blend>
    void put(int x, int y, Chunk pixels, Blend blend) const
    {
        if (x >= area.left() && x + chunkWidth <= area.right() + 1) [[likely]] {
            store(target.at(x, y), blend(pixels, load<Chunk>(target.at(x, y))));
            return;
        }
        const int skipped = std::max(0, area.left() - x);
        const int count = std::min(chunkWidth, area.right() + 1 - x) - skipped;
        if (count > 0) {
            std::array<QRgb, chunkWidth> back{};
            const auto forEachLane = [&](auto visit) {
                for (int lane = 0; lane < chunkWidth; ++lane) {
                    if (lane >= skipped && lane < skipped + count) {
                        visit(back[lane], *target.at(x + lane, y));
                    }
                }
            };
            forEachLane([](QRgb& copy, QRgb pixel) { copy = pixel; });
            store(back.data(), blend(pixels, load<Chunk>(back.data())));
            forEachLane([](QRgb copy, QRgb& pixel) { pixel = copy; });
        }
    }
};

} // namespace ui::software
