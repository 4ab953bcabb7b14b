#pragma once

#include "game/run/medal.h"

#include <span>

namespace game::league {

std::span<const MedalRule> medalRules();

} // namespace game::league
