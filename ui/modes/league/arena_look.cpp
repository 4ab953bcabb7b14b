#include "ui/modes/league/arena_look.h"

#include "game/league/rules/rules_2.h"

#include <array>

namespace ui::league {
namespace {

namespace rules2 = game::league::rules2;

constexpr Sprite ball(Art art, const game::league::Tuning& tuning)
{
    return {art, Vec2{2, 2} * tuning.ball.radius};
}

constexpr std::array<ArenaLook, game::league::arenaCount> arenaLooks{{
    {"arena-stadium"_art, "league"_tune, ball("ball"_art, rules2::stadium), {.rows = 5, .aisle = 24}},
    {"arena-hoops"_art, "hoops"_tune, ball("ball-hoops"_art, rules2::hoops), {.rows = 4, .aisle = 24}},
    {"arena-volley"_art,
     "volley"_tune,
     ball("ball-volley"_art, rules2::volley),
     {.rows = 2, .aisle = 124, .sunlight = 0.55F}},
    {"arena-moon"_art,
     "moon"_tune,
     ball("ball-moon"_art, rules2::moon),
     {.rows = 3, .aisle = 106, .lowGravity = true}},
}};

/// The first rules have a stadium of their own, on a narrower field.
constexpr ArenaLook smallStadium{"arena-small"_art, arenaLooks[0].tune, arenaLooks[0].ball,
                                 arenaLooks[0].stands};

} // namespace

const ArenaLook& lookOf(const game::league::Arena& arena)
{
    return arena.field == game::fieldSize ? smallStadium : arenaLooks.at(static_cast<int>(arena.id));
}

} // namespace ui::league
