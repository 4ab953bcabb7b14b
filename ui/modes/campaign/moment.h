#pragma once

#include "ui/modes/campaign/flinches.h"

namespace ui::campaign {

/// A world as one frame shows it, a little before or after its last tick.
struct Moment {
    const game::campaign::World& world;
    float ticksBehind = 0; ///< Below 0 in the slow motion after a defeat.
    Flinches flinches;

    /// In ticks. It drives whatever pulses or turns.
    float time() const { return world.tick - ticksBehind; }

    template <typename Thing>
    game::Vec2 place(const Thing& thing) const
    {
        return thing.at - thing.velocity * ticksBehind;
    }
    game::Vec2 place(const game::campaign::Bird& bird) const
    {
        return lerp(bird.at, bird.before, ticksBehind);
    }
};

} // namespace ui::campaign
