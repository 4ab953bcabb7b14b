#pragma once

#include "game/run/medal.h"

#include <span>

namespace game::daily {

std::span<const MedalRule> medalRules();

} // namespace game::daily
