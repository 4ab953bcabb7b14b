#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace ui {

/// A quick hash of plain values, in order. Its 64 bits are enough for it to stand in for them.
template <typename... Values>
std::uint64_t hashOfWords(const Values&... values)
{
    constexpr std::uint64_t goldenRatio = 0x9E37'79B9'7F4A'7C15;
    std::uint64_t hash = 0;
    const auto add = [&hash]<typename Value>(const Value& value) {
        for (const std::uint64_t word : std::bit_cast<std::array<std::uint64_t, sizeof(Value) / 8>>(value)) {
            hash = std::rotl((hash ^ word) * goldenRatio, 29);
        }
    };
    (add(values), ...);
    return hash;
}

} // namespace ui
