#pragma once

#include "game/classic/classic.h"
#include "ui/modes/game_picture.h"

namespace ui::classic {

Hud hudOf(const game::classic::Classic& game, const PictureContext& context);

} // namespace ui::classic
