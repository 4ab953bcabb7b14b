#pragma once

#include "game/core/input.h"

// A seat is a place at the controls. Each seat drives the kart of the same number, for one of two teams.
namespace game::league {

/// Team 0 defends the left goal, and team 1 the right.
inline constexpr int teamCount = 2;
inline constexpr int maxKarts = maxSeats;

/// Along x: 1 for team 0, which attacks the right goal, and -1 for team 1.
constexpr float attackDirection(int team)
{
    return team == 0 ? 1 : -1;
}

constexpr int opponentOf(int team)
{
    return 1 - team;
}

} // namespace game::league
