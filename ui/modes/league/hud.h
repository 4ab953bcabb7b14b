#pragma once

#include "game/league/status.h"
#include "game/run/setup.h"
#include "ui/modes/game_picture.h"

namespace ui::league {

/// Who drives a kart.
QString sideName(const game::Setup& setup, int side);
Hud hudOf(const game::league::Status& status, const game::Setup& setup, const PictureContext& context);

} // namespace ui::league
