#pragma once

#include "ui/modes/league/broadcast.h"

namespace ui::league {

/// A drill's task, attempts, time and target on the pitch, or the goals of free play.
void drawTrainingHud(Frame& frame, const Broadcast& broadcast, Vec2 ball);

} // namespace ui::league
