#pragma once

#include <cstdint>

namespace game::league {

/// The Seat::character of a seat that the computer has. Its level is the setup's difficulty.
// Setups store this enum by number: append, and never reorder.
enum class Rival : std::uint8_t {
    None,     ///< The usual driver, with no habits of its own.
    Keeper,   ///< Stays by its goal, and lets the ball come.
    Flyer,    ///< Meets the ball high in the air.
    Bully,    ///< Rams karts.
    Acrobat,  ///< Flips whenever it can.
    Dribbler, ///< Catches the ball and carries it on its roof.
    Climber,  ///< Waits on the wall.
    Racer,    ///< Is always on the boost.
    Poacher,  ///< Lurks upfield, and leaves its goal open.
};

/// They are numbered from 1.
inline constexpr int rivalCount = 8;

} // namespace game::league
