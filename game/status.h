#pragma once

#include "game/campaign/status.h"
#include "game/classic/status.h"
#include "game/league/status.h"

#include <variant>

namespace game {

/// The numbers that a mode shows to its players. `ui` words them.
using Status = std::variant<classic::Status, league::Status, campaign::Status>;

} // namespace game
