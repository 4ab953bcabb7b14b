#pragma once

#include "game/campaign/world.h"

namespace game::campaign {

/// A straight flight, after which the bird stays where it is.
struct Move {
    Vec2 velocity;
    int ticks = 1;
};

/// What the autopilot expects of the threats in view: that each goes straight on as it is going now.
class Forecast {
public:
    /// A risk this high means a hit within a few ticks.
    static constexpr float doom = 600;

    /// For a bird that will be at `start` in `delayTicks`.
    void update(const World& world, Vec2 start, int delayTicks);
    /// 0 for a move that stays well clear of everything. Stops counting once it passes `enough`.
    float risk(Move move, float enough) const;

private:
    /// Places are relative to the bird's start, and radii include the bird's.
    struct Threat {
        Vec2 at;
        Vec2 velocity;
        float radius;
    };
    struct Zone {
        Threat threat;
        Vec2 span;
        Vec2 spanChange; ///< In a tick.
        int fromTick;
        int untilTick;
    };

    std::vector<Threat> m_threats;
    std::vector<Zone> m_zones;
};

} // namespace game::campaign
