#pragma once

#include "game/core/geometry.h"
#include "game/core/random.h"

#include <bit>
#include <concepts>
#include <cstdint>
#include <type_traits>

namespace game {

/// Folds the state of a game into 32 bits, to show where two runs of it diverge.
class Checksum {
public:
    template <typename... Values>
    constexpr Checksum& add(const Values&... values)
    {
        (addOne(values), ...);
        return *this;
    }

    constexpr std::uint32_t value() const { return static_cast<std::uint32_t>(m_sum >> 32); }

private:
    template <typename Whole>
    constexpr void addOne(Whole whole) requires std::integral<Whole> || std::is_enum_v<Whole>
    {
        m_sum = (std::rotl(m_sum, 23) ^ static_cast<std::uint64_t>(whole)) * 0x9E3779B97F4A7C15;
    }

    // Adding zero turns -0 into 0.
    constexpr void addOne(float number) { addOne(std::bit_cast<std::uint32_t>(number + 0.F)); }
    constexpr void addOne(Vec2 v) { add(v.x, v.y); }
    constexpr void addOne(const Random& random) { addOne(random.state()); }

    std::uint64_t m_sum = 1;
};

} // namespace game
