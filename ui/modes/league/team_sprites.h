#pragma once

#include "game/league/teams.h"
#include "ui/view/sprite.h"

#include <array>

namespace ui::league {

inline constexpr std::array<Colour, game::league::teamCount> teamPaints{0xFFFF4434, 0xFF38B4FF};

/// By team.
constexpr std::array<Sprite, 2> inTeamPaints(const Sprite& sprite)
{
    return {sprite.tinted(teamPaints[0]), sprite.tinted(teamPaints[1])};
}

/// By team, of a drawing of the right end of an arena.
constexpr std::array<Sprite, 2> atBothEnds(const Sprite& sprite)
{
    return {sprite.flipped(), sprite};
}

} // namespace ui::league
