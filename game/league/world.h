#pragma once

#include "game/core/input.h"
#include "game/core/random.h"
#include "game/league/ball.h"
#include "game/league/kart.h"
#include "game/league/status.h"

namespace game::league {

/// All that moves. It is small, so the CPU copies it to try a plan.
struct World {
    Ball ball;
    std::array<Kart, teamCount> karts;
    Vec2 pinnedAt;
    int pinnedTicks = 0;
};

/// What met in one tick. Speeds are closing speeds, and 0 where nothing met.
struct Impacts {
    std::array<bool, teamCount> jumped{};
    std::array<bool, teamCount> touched{};
    std::array<float, teamCount> hitSpeed{};
    float bounceSpeed = 0;
    float bumpSpeed = 0;
};

/// The karts are as far from the ball as each other.
World kickOffWorld(Random& random, const Tuning& tuning);

/// One tick of physics.
Impacts advance(World& world, const Inputs& inputs, const Tuning& tuning);

/// One tick after a goal: the karts drive on, and the ball stays in the net.
Impacts advanceKarts(World& world, const Inputs& inputs, const Tuning& tuning);

/// Throws both karts back from the ball, head over wheels.
void blastKarts(World& world, const Tuning& tuning);

} // namespace game::league
