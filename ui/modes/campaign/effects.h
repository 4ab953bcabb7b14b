#pragma once

#include "game/campaign/world.h"
#include "ui/modes/flight/fireworks.h"

namespace ui::campaign {

/// Starts the effect that an event calls for, if any.
void startEffect(const game::Event& event, const game::campaign::World& world, Fireworks& fireworks);
void enlistEffects(Cast& cast);

} // namespace ui::campaign
