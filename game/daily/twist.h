#pragma once

#include <cstdint>

namespace game::daily {

/// What makes one day's game unlike another's.
enum class TwistId : std::uint8_t {
    None,
    Ricochet,    ///< Bullets bounce once off the sides.
    Revenge,     ///< Every enemy fires back as it is shot down.
    GlassCannon, ///< One life, and twice the damage.
    Crosswind,   ///< A wind that swings from side to side carries the bird and the bullets.
    PointBlank,  ///< Shots reach a short way only, and hit twice as hard.
    GoldFever,   ///< No bombs, and a meter that fills three times as fast.
    Roulette,    ///< The weapon stays at its top level, and changes every eight seconds.
    BlackHole,   ///< A gravity well wanders about the field.
    Seekers,     ///< Bullets bend toward the bird for their first second.
};

} // namespace game::daily
