#pragma once

#include "game/core/input.h"

namespace game {

/// How far a flying bird at `from` moves in one tick, at no more than `speed` units a tick in any direction.
/// It follows the stick, or else flies toward a held pointer and rests near it.
Vec2 flightStep(Input input, Vec2 from, float speed);

} // namespace game
