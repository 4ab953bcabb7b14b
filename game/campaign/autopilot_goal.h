#pragma once

#include "game/campaign/world.h"

namespace game::campaign {

/// Where an autopilot's bird would like to be, given that it will be at `start` in `delayTicks`: beside a
/// fallen partner, at a pick-up, or else under the handiest enemy.
Vec2 goalFor(const World& world, const Bird& bird, Vec2 start, int delayTicks, bool greedy);

} // namespace game::campaign
