#pragma once

#include "game/run/medal.h"

#include <span>

namespace game::classic {

std::span<const MedalRule> medalRules();

} // namespace game::classic
