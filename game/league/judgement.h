#pragma once

#include "game/league/outlook.h"

namespace game::league {

/// Plays a plan out with the real physics, and says how well it ends. A sure goal is worth about 1000.
float worthOf(const Plan& plan, const Outlook& outlook);

} // namespace game::league
