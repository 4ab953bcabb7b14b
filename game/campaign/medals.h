#pragma once

#include "game/run/medal.h"

#include <span>

namespace game::campaign {

std::span<const MedalRule> medalRules();

} // namespace game::campaign
