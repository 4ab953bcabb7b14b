#pragma once

#include "game/core/input.h"
#include "game/league/kart.h"

namespace game::league {

/// What an Input means to a kart. The keys or the stick win over a held pointer.
Command commandOf(Input input, const Kart& kart, const Tuning& tuning);

} // namespace game::league
