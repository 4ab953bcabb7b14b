#pragma once

#include "game/run/setup.h"
#include "ui/modes/game_picture.h"
#include "ui/modes/league/call_outs.h"
#include "ui/modes/league/crowd.h"
#include "ui/modes/league/effects.h"
#include "ui/modes/league/replay_camera.h"

namespace ui::league {

class Picture : public GamePicture {
public:
    explicit Picture(game::Setup setup) : m_setup(std::move(setup)) {}

    void follow(const game::Mode& game, const game::Events& events) override;
    void draw(Frame& frame, const game::Mode& game, const PictureContext& context) override;

private:
    game::Setup m_setup;
    Footage m_footage;
    Effects m_effects;
    Crowd m_crowd;
    ReplayCamera m_camera;
    CallOuts m_callOuts;
    float m_ticks = 0; ///< As shown: a replay slows this clock.
    bool m_replaying = false;
};

} // namespace ui::league
