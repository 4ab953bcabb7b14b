#pragma once

#include "game/league/outlook.h"
#include "game/league/skill.h"

namespace game::league {

/// Thinks up several plans and returns the one that plays out best. It keeps to `current` unless another is
/// clearly better.
Plan bestPlan(const Plan& current, const Outlook& outlook, const Skill& skill, Random& random);

} // namespace game::league
