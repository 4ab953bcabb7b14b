#pragma once

#include "game/league/world.h"
#include "game/run/setup.h"
#include "ui/modes/game_picture.h"
#include "ui/modes/league/effects.h"

namespace ui::league {

class Picture : public GamePicture {
public:
    explicit Picture(game::Setup setup) : m_setup(std::move(setup)) {}

    void follow(const game::Mode& game, const game::Events& events) override;
    void draw(Frame& frame, const game::Mode& game, const PictureContext& context) override;

private:
    game::Setup m_setup;
    Effects m_effects;
    std::vector<game::league::World> m_film; ///< The last few seconds, a frame a tick.
};

} // namespace ui::league
