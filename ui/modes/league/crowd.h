#pragma once

#include "game/core/event.h"
#include "game/league/world.h"
#include "ui/view/scene.h"

namespace ui::league {

struct Fan {
    Vec2 at;
    int kind = 0;
    float beat = 0; ///< From 0 to 1. It keeps neighbours out of step.
};

/// The fans in the stands. Each half supports the team that defends its end.
class Crowd {
public:
    void step(float ticks);
    void react(const game::Event& event, const game::league::World& world);
    /// `still` is Reduced Motion: they raise their arms at a goal, and never leave their places.
    void draw(Scene& scene, const game::league::Arena& arena, float ticksAhead, bool still);

private:
    std::array<std::vector<Fan>, game::league::teamCount> m_fans; ///< Seated when first drawn.
    float m_ticks = 0;
    std::array<float, game::league::teamCount> m_cheerTicks{}; ///< That are left.
};

} // namespace ui::league
