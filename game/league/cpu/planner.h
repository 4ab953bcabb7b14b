#pragma once

#include "game/league/cpu/forecast.h"
#include "game/league/cpu/skill.h"

namespace game::league {

enum class Role : std::uint8_t {
    PlayBall,
    Support, ///< Its partner has a plan for the ball. It stays behind, and looks for the pass.
    Cover,   ///< The ball is a person's. It steps in only to stop a goal.
};

struct JudgedPlan {
    Plan plan;
    float worth = 0;
};

/// Thinks up several plans and returns the one that plays out best. It keeps to `current` unless another is
/// clearly better.
JudgedPlan bestPlan(const Plan& current, Role role, const Forecast& forecast, const Skill& skill,
                    Random& random);

} // namespace game::league
