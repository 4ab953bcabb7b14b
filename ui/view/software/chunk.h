#pragma once

#include "ui/view/software/bitmap.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstring>

// Arithmetic on several pixels at once, in the vector types of GCC and Clang. It uses no comparisons, which
// GCC does one lane at a time on a processor with narrower vectors.

namespace ui::software {

inline constexpr std::uint32_t fullOpacity = 256;

/// Neighbouring premultiplied pixels, or a number for each of them.
using Chunk [[gnu::vector_size(4 * chunkWidth)]] = std::uint32_t;
/// The same bits in lanes of 16, where every other channel has room to be multiplied.
using ChannelLanes [[gnu::vector_size(4 * chunkWidth)]] = std::uint16_t;
/// The same bits in lanes of two pixels.
using PixelPairs [[gnu::vector_size(4 * chunkWidth)]] = std::uint64_t;

template <typename Value>
Value load(const std::uint32_t* from)
{
    Value value;
    std::memcpy(&value, from, sizeof value);
    return value;
}

inline void store(std::uint32_t* to, Chunk pixels)
{
    std::memcpy(to, &pixels, sizeof pixels);
}

inline Chunk ramp(std::uint32_t first, std::uint32_t step)
{
    return first + Chunk{0, 1, 2, 3, 4, 5, 6, 7} * step;
}

/// Each lane gets the pixel of the lane that it names.
inline Chunk shuffled(Chunk pixels, Chunk lanes)
{
#ifdef __clang__
    return __builtin_shufflevector(pixels, lanes);
#else
    return __builtin_shuffle(pixels, lanes);
#endif
}

inline bool isClear(Chunk pixels)
{
    const auto pairs = PixelPairs(pixels);
    return (pairs[0] | pairs[1] | pairs[2] | pairs[3]) == 0;
}

/// `share` is that of the second, from 0 to 256.
inline Chunk mixed(Chunk first, Chunk second, Chunk share)
{
    const auto more = ChannelLanes(share | share << 16);
    const ChannelLanes less = 256 - more;
    const ChannelLanes low = (ChannelLanes(first) & 0xFF) * less + (ChannelLanes(second) & 0xFF) * more + 128;
    const ChannelLanes high = (ChannelLanes(first) >> 8) * less + (ChannelLanes(second) >> 8) * more + 128;
    return Chunk(low >> 8 | (high & 0xFF00));
}

/// Turns an opacity from 0 to 1 into one from 0 to fullOpacity.
inline std::uint32_t opacityOf(double share)
{
    return static_cast<std::uint32_t>(std::lround(std::min(share, 1.0) * fullOpacity));
}

inline Chunk faded(Chunk pixels, Chunk opacity)
{
    return mixed(Chunk{}, pixels, opacity);
}

inline Chunk over(Chunk front, Chunk back)
{
    return front + faded(back, fullOpacity - (front >> 24) - (front >> 31));
}

inline Chunk plus(Chunk front, Chunk back)
{
    const auto limited = [](ChannelLanes sum) { return (sum | -(sum >> 8)) & 0xFF; };
    return Chunk(limited((ChannelLanes(front) & 0xFF) + (ChannelLanes(back) & 0xFF)) |
                 limited((ChannelLanes(front) >> 8) + (ChannelLanes(back) >> 8)) << 8);
}

// Only GCC inlines all that `work` calls. A call that was left would pass a chunk in the wrong registers.
#if defined(__x86_64__) && !defined(__clang__)
#define CAN_CHOOSE_AVX2

template <typename Work>
[[gnu::target("avx2"), gnu::flatten, gnu::noinline]] void runWithAvx2(Work work)
{
    work();
}
#endif

/// Runs `work` with the widest vectors that the processor has. Give it one loop, which then has all the
/// registers to itself.
template <typename Work>
void runVectorised(Work work)
{
#ifdef CAN_CHOOSE_AVX2
    if (mayUseAvx2 && __builtin_cpu_supports("avx2")) {
        runWithAvx2(work);
        return;
    }
#endif
    work();
}

} // namespace ui::software
