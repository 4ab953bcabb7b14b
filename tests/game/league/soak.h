#pragma once

#include "game/league/world.h"

namespace game::league::trial {

/// The worst that was seen while karts abused the ball. Lengths are in field units.
struct Soak {
    float ballOutside = 0; ///< How far the ball sank into the arena's walls.
    float kartOutside = 0; ///< And a kart.
    float ballInKart = 0;  ///< How far the ball sank into a kart.
    float ballSpeed = 0;   ///< In units a tick.
    float kartSpeed = 0;
    int tunnels = 0;    ///< Times that the ball's centre crossed a kart's spine or a bar.
    int stuckTicks = 0; ///< For how long the ball stayed in one place, held or out of reach.
    /// In which it touched the arena and a kart at once. It shows that the abuse is real.
    int squeezedTicks = 0;
    int goals = 0;
};

/// Plays random keys, and squeezes the ball against the walls, the floor and the posts, by turns.
Soak soak(const Tuning& tuning, int kartCount, std::uint32_t seed, int ticks);

} // namespace game::league::trial
