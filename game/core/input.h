#pragma once

#include "game/core/geometry.h"

#include <array>
#include <cstdint>

namespace game {

/// One key may press several of these. Each mode reads those that it knows.
enum class InputButton : std::uint8_t {
    Fire = 1 << 0,
    Bomb = 1 << 1,
    Focus = 1 << 2, ///< Slow, precise movement.
    Jump = 1 << 3,
    Boost = 1 << 4,
    Point = 1 << 5, ///< The left button or a finger is down at Input::pointer().
    Special = 1 << 6,
};

/// What one player does in one tick, whether that is a person, the computer or a replay.
struct Input {
    static constexpr std::int8_t fullTilt = 127;

    std::int8_t moveX = 0; ///< From -fullTilt (left) to fullTilt.
    std::int8_t moveY = 0; ///< From -fullTilt (up) to fullTilt.
    std::uint8_t buttons = 0;
    std::int16_t pointerX = 0; ///< In field units. Zero unless InputButton::Point is held.
    std::int16_t pointerY = 0;

    constexpr bool held(InputButton button) const
    {
        return (buttons & static_cast<std::uint8_t>(button)) != 0;
    }
    constexpr void hold(InputButton button, bool down = true)
    {
        buttons |= down ? static_cast<std::uint8_t>(button) : 0;
    }
    constexpr Vec2 pointer() const { return {static_cast<float>(pointerX), static_cast<float>(pointerY)}; }

    /// The stick, each axis from -1 to 1.
    constexpr Vec2 move() const
    {
        return clamped(Vec2{static_cast<float>(moveX), static_cast<float>(moveY)} / fullTilt, {-1, -1},
                       {1, 1});
    }

    friend constexpr bool operator==(Input, Input) = default;
};

inline constexpr int maxSeats = 4;
/// By seat. A seat that the setup does not use stays idle.
using Inputs = std::array<Input, maxSeats>;

} // namespace game
