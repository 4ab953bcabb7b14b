#pragma once

#include "game/league/league.h"

#include <vector>

namespace game::league::trial {

/// Drills count from 1.
Setup drillSetup(int drill);

/// Keys that play a drill to its end, found by trying random ones on each attempt until they pass it.
/// No key changes sooner than a tenth of a second after the last, so a person could press them.
std::vector<Input> solveDrill(const Setup& setup);

} // namespace game::league::trial
