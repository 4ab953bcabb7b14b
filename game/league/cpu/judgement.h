#pragma once

#include "game/league/cpu/forecast.h"
#include "game/league/cpu/skill.h"

namespace game::league {

/// Plays a plan out with the real physics, and says how well it ends. A sure goal is worth about 1000.
float worthOf(const Plan& plan, const Forecast& forecast, const Skill& skill);

} // namespace game::league
