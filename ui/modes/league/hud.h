#pragma once

#include "ui/modes/league/broadcast.h"

namespace ui::league {

/// The default name of a team's first seat.
QString sideName(const game::Setup& setup, int side);

/// A match's names, goals and clock.
void drawScoreboard(Frame& frame, const Broadcast& broadcast);

} // namespace ui::league
