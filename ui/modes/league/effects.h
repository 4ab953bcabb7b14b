#pragma once

#include "game/core/event.h"
#include "ui/view/particles.h"

namespace ui::league {

/// The sparks, dust and jolts that answer a match's events.
class Effects {
public:
    void follow(const game::Events& events);
    void draw(Scene& scene, float tickFraction) const;

private:
    Particles m_particles;
    Shake m_shake;
};

} // namespace ui::league
