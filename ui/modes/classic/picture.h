#pragma once

#include "ui/modes/flight/bird_figure.h"
#include "ui/modes/flight/fireworks.h"
#include "ui/modes/flight/journey.h"
#include "ui/modes/game_picture.h"

namespace ui::classic {

class Picture : public GamePicture {
public:
    void follow(const game::Mode& game, const game::Events& events) override;
    void draw(Frame& frame, const game::Mode& game, const PictureContext& context) override;

private:
    Journey m_journey{skyOf(0)};
    Fireworks m_fireworks;
    BirdMotion m_bird;
    int m_flashTicksLeft = 0;
};

} // namespace ui::classic
