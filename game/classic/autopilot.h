#pragma once

#include "game/classic/classic.h"

namespace game::classic {

/// Lines up under the pigs, shoots them, and steps out of the way of the rest.
Input autopilot(const Classic& game);

} // namespace game::classic
