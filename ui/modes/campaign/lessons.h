#pragma once

#include "game/campaign/status.h"
#include "ui/modes/game_picture.h"

namespace ui::campaign {

/// What a lesson tells one player, if anything.
QString lessonText(game::campaign::Lesson lesson, const PictureContext& context, int player);

} // namespace ui::campaign
