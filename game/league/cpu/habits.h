#pragma once

#include "game/league/world.h"

namespace game::league {

/// What a spectator would notice of a driver: as counts, or as what a driver thinks each is worth.
struct Habits {
    float highTicks = 0; ///< In the air, in the upper half of the arena.
    float wallTicks = 0;
    float carryTicks = 0;
    float boostTicks = 0;
    float flips = 0;
    float rams = 0; ///< Hard bumps that it drove into at speed.

    /// Counts one tick of a kart that was `before` and is now `kart`.
    void count(const Kart& before, const Kart& kart, const Impacts::OfKart& impacts, const Tuning& tuning)
    {
        constexpr float ramSpeed = 4;

        const auto once = [](bool happened) { return happened ? 1.F : 0.F; };
        highTicks += once(!kart.grounded() && kart.at.y < (tuning.arena.ceilingY + tuning.arena.floorY) / 2);
        wallTicks += once(kart.onWall());
        carryTicks += once(impacts.touch == Touch::Carry);
        boostTicks += once(kart.boosting);
        flips += once(impacts.leap == Leap::Flip);
        rams += once(impacts.bumpSpeed > ramSpeed && std::abs(before.velocity.x) > ramSpeed);
    }

    float worth(const Habits& likes) const
    {
        return highTicks * likes.highTicks + wallTicks * likes.wallTicks + carryTicks * likes.carryTicks +
               boostTicks * likes.boostTicks + flips * likes.flips + rams * likes.rams;
    }
};

} // namespace game::league
