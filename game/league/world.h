#pragma once

#include "game/core/checksum.h"
#include "game/league/collisions.h"

namespace game::league {

/// All that moves. It is small, so the CPU copies it to try a plan.
struct World {
    Ball ball;
    std::array<Kart, maxKarts> karts; ///< By seat.
    int kartCount = 0;
    Vec2 pinnedAt;
    int pinnedTicks = 0;

    std::span<Kart> kartsInPlay() { return std::span(karts).first(kartCount); }
    std::span<const Kart> kartsInPlay() const { return std::span(karts).first(kartCount); }
    void addTo(Checksum& sum) const;
};

/// What met in one tick. Speeds are closing speeds, and 0 where nothing met.
struct Impacts {
    struct OfKart {
        Leap leap = Leap::None;
        Touch touch = Touch::None;
        float hitSpeed = 0;
        float bumpSpeed = 0;
    };

    std::array<OfKart, maxKarts> karts;
    float bounceSpeed = 0;
    float bumpSpeed = 0; ///< Of the hardest bump,
    Vec2 bumpAt;         ///< and where that was.
};

/// Who takes part in a kick-off.
struct LineUp {
    std::array<int, maxKarts> teams{0, 1, 0, 1}; ///< By seat.
    int kartCount = teamCount;
    int receivingTeam = 0;
    bool partnersSwapped = false; ///< Each team's second seat stands in front.
};

/// The teams are as far from the middle as each other.
World kickOffWorld(const LineUp& lineUp, Random& random, const Tuning& tuning);

/// One tick of physics.
Impacts advance(World& world, const Inputs& inputs, const Tuning& tuning);

/// One tick after a goal: the karts drive on, and the ball stays in the net.
Impacts advanceKarts(World& world, const Inputs& inputs, const Tuning& tuning);

/// Throws all karts back from the ball, head over wheels.
void blastKarts(World& world, const Tuning& tuning);

} // namespace game::league
