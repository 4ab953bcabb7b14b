#pragma once

#include "ui/modes/league/broadcast.h"

namespace ui::league {

/// A match's names, goals and clock.
void drawScoreboard(Frame& frame, const Broadcast& broadcast);

} // namespace ui::league
