#pragma once

#include <cstdint>

namespace game {

/// Random numbers that are the same on every platform. The standard distributions are not, and the
/// standard engines are either weak or too large to copy with a mode. This one is SplitMix64.
class Random {
public:
    /// Different streams of one seed are unrelated.
    constexpr explicit Random(std::uint32_t seed, std::uint32_t stream = 0)
        : m_state(std::uint64_t{stream} << 32 | seed)
    {
    }

    constexpr std::uint32_t next()
    {
        std::uint64_t mixed = m_state += 0x9E3779B97F4A7C15;
        mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9;
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB;
        return static_cast<std::uint32_t>((mixed ^ mixed >> 31) >> 32);
    }

    /// From 0 to count - 1.
    constexpr int below(int count) { return static_cast<int>(std::uint64_t{next()} * count >> 32); }
    constexpr float between(float low, float high) { return low + (high - low) * fraction(); }
    constexpr bool chance(float probability) { return fraction() < probability; }
    constexpr std::uint64_t state() const { return m_state; }

private:
    constexpr float fraction() { return static_cast<float>(next() >> 8) / (1 << 24); }

    std::uint64_t m_state;
};

} // namespace game
