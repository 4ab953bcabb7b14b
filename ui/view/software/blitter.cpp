#include "ui/view/software/blitter.h"

#include "ui/view/software/backdrop_blitter.h"
#include "ui/view/software/sampler.h"

namespace ui::software {
namespace {

constexpr auto cover = [](Chunk front, Chunk back) { return over(front, back); };

void blitFill(const Patch& patch, Colour colour)
{
    const QRect area = patch.area;
    if (qAlpha(colour) == 255) {
        for (int y = area.top(); y <= area.bottom(); ++y) {
            std::fill_n(patch.target.at(area.left(), y), area.width(), colour);
        }
        return;
    }
    runVectorised([patch, area, pixel = qPremultiply(colour)] {
        for (int y = area.top(); y <= area.bottom(); ++y) {
            for (int x = area.left(); x <= area.right(); x += chunkWidth) {
                patch.put(x, y, Chunk{} + pixel, cover);
            }
        }
    });
}

template <typename Blend>
void blitPose(const Patch& patch, Pose chunks, Blend blend)
{
    // A search waits for memory at each step, so only a pose that is cut off gets one.
    if (!chunks.empty() && chunks.front().y < patch.area.top()) {
        chunks = {std::ranges::lower_bound(chunks, patch.area.top(), {}, &PlacedChunk::y), chunks.end()};
    }
    runVectorised([=] {
        for (auto chunk = chunks.begin(); chunk != chunks.end() && chunk->y <= patch.area.bottom(); ++chunk) {
            patch.put(chunk->x, chunk->y, load<Chunk>(chunk->pixels.data()), blend);
        }
    });
}

template <typename Blend>
void blitSprite(const Patch& patch, const Blit& blit, Blend blend)
{
    const Stamp& stamp = *blit.stamp;
    if (const auto* pose = std::get_if<Pose>(&blit.source)) {
        const QPoint anchor = anchorOf(stamp.fragment);
        blitPose({patch.target.from(anchor), patch.area.translated(-anchor)}, *pose, blend);
    } else {
        const Sampler sampler(stamp.fragment, std::get<Bitmap>(blit.source));
        if (patch.area.top() <= stamp.area.top()) { // Once is enough for all bands.
            sampler.prefetch();
        }
        runVectorised([=, area = patch.area & stamp.area] {
            sampler.forEachChunk(area, [&](int x, int y, Chunk pixels) { patch.put(x, y, pixels, blend); });
        });
    }
}

void blitOne(const Blit& blit, const Bitmap& target, const QRect& band)
{
    const Stamp& stamp = *blit.stamp;
    const std::uint32_t opacity = opacityOf(stamp.fragment.opacity);
    const auto fade = [opacity](Chunk front, Chunk back) {
        return over(faded(front, Chunk{} + opacity), back);
    };
    const auto add = [opacity](Chunk front, Chunk back) {
        return plus(faded(front, Chunk{} + opacity), back);
    };
    // The clear end of a sprite's last chunk may reach past its area, which is cheaper than cutting it.
    const Patch clipped{target, stamp.clip & band};
    if (stamp.kind == Stamp::Kind::Fill) {
        blitFill(clipped, stamp.colour);
    } else if (stamp.kind == Stamp::Kind::Backdrop) {
        blitBackdrop({target, stamp.area & band}, stamp.fragment, std::get<Bitmap>(blit.source));
    } else if (stamp.kind == Stamp::Kind::Light) {
        blitSprite(clipped, blit, add);
    } else if (opacity == fullOpacity) {
        blitSprite(clipped, blit, cover);
    } else {
        blitSprite(clipped, blit, fade);
    }
}

} // namespace

void paintBand(std::span<const Blit> blits, const Bitmap& target, const QRect& band)
{
    for (const Blit& blit : blits) {
        if (overlap(blit.area, band)) {
            blitOne(blit, target, band);
        }
    }
}

} // namespace ui::software
