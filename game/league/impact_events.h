#pragma once

#include "game/core/event.h"
#include "game/league/world.h"

namespace game::league {

/// Appends an event for each jump, and for each impact that is hard enough to be heard.
void raiseEvents(const Impacts& impacts, const World& world, const Tuning& tuning, Events& events);

} // namespace game::league
