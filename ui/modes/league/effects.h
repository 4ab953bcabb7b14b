#pragma once

#include "ui/modes/league/footage.h"
#include "ui/view/particles.h"

namespace ui::league {

/// The sparks, smoke, confetti and jolts of a match.
class Effects {
public:
    /// Less than a tick is slow motion.
    void step(float ticks);
    /// Starts what one tick calls for.
    void react(const Snapshot& snapshot, const game::league::Arena& arena);
    void draw(Scene& scene, float ticksAhead) const;

private:
    void celebrate(const game::Event& goal, const game::league::Arena& arena);

    Particles m_particles;
    Shake m_shake;
};

} // namespace ui::league
