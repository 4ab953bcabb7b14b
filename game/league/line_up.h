#pragma once

#include "game/run/setup.h"

namespace game::league {

/// Where people sit unless they choose. A lone player is on the left. Otherwise the second player, whose keys
/// are on the left of the keyboard, is.
Seats usualLineUp(int players);
/// Changes how many play, and seats them as usual. People keep the looks of their karts.
void reseat(Setup& setup, int teamSize, int players);
/// Puts a seat in a team. The last seat of that team, which is the computer's if it has one there, makes
/// room.
void moveToTeam(Setup& setup, int seat, int team);

} // namespace game::league
