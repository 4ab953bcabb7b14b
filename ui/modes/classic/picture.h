#pragma once

#include "ui/modes/game_picture.h"

namespace ui::classic {

class Picture : public GamePicture {
public:
    void follow(const game::Mode& game, const game::Events& events) override;
    void draw(Frame& frame, const game::Mode& game, const PictureContext& context) override;

private:
    float m_bank = 0;
    int m_ticks = 0;
};

} // namespace ui::classic
