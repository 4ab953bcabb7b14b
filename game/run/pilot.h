#pragma once

#include "game/core/input.h"
#include "game/run/setup.h"

#include <functional>

namespace game {

class Mode;

/// The computer at the controls: it looks at a game and answers with the Input for the next tick.
using Pilot = std::function<Input(const Mode&)>;

/// League's CPU, or another mode's autopilot, in one player's seat.
Pilot pilotFor(const Setup& setup, int player);

} // namespace game
