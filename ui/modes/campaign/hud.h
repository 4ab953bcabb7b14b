#pragma once

#include "game/campaign/campaign.h"
#include "ui/modes/game_picture.h"

namespace ui::campaign {

Hud hudOf(const game::campaign::Campaign& game, const PictureContext& context);

} // namespace ui::campaign
