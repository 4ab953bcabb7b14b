#pragma once

#include "game/campaign/shooter.h"
#include "ui/modes/game_picture.h"

namespace ui::campaign {

Hud hudOf(const game::campaign::Shooter& game, const PictureContext& context);

} // namespace ui::campaign
