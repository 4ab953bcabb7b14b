#pragma once

#include "ui/view/frame.h"

namespace ui::league {

/// Closes in on the ball during the replay of a goal, and draws back afterwards.
class ReplayCamera {
public:
    void step(bool replaying, Vec2 ball, Vec2 field);
    /// Sets the scene's camera, and adds the dark bars of a replay to the HUD.
    void apply(Frame& frame, float tickFraction) const;

private:
    struct Shot {
        float closeness = 0; ///< From 0 to 1.
        Vec2 focus;
    };

    Shot m_before;
    Shot m_now;
};

} // namespace ui::league
