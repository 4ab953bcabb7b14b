#pragma once

#include "ui/modes/campaign/world_picture.h"
#include "ui/modes/game_picture.h"

namespace ui::campaign {

class Picture : public GamePicture {
public:
    void follow(const game::Mode& game, const game::Events& events) override;
    void draw(Frame& frame, const game::Mode& game, const PictureContext& context) override;

private:
    Banks m_banks{};
};

} // namespace ui::campaign
