#pragma once

#include <set>
#include <string>

namespace game {

/// The milestones that a player has reached, such as "reached-stage-2". None is ever taken away.
using Progress = std::set<std::string, std::less<>>;

} // namespace game
