#include "game/league/line_up.h"

#include "game/league/options.h"

namespace game::league {

Seats usualLineUp(int players)
{
    return players == 1 ? usualSeats : Seats{{{.team = 1}, {.team = 0}, {.team = 1}, {.team = 0}}};
}

void reseat(Setup& setup, int teamSize, int players)
{
    players = std::min(players, teamCount * teamSize);
    Seats seats = usualLineUp(players);
    for (int seat = 0; seat < std::min(players, setup.players); ++seat) {
        seats[seat].character = setup.seats[seat].character;
    }
    setup.set(teamSizeOption, teamSize);
    setup.players = players;
    setup.seats = seats;
}

void moveToTeam(Setup& setup, int seat, int team)
{
    for (int other = kartCountOf(setup) - 1; setup.seats[seat].team != team; --other) {
        if (setup.seats[other].team == team) {
            std::swap(setup.seats[other].team, setup.seats[seat].team);
        }
    }
}

} // namespace game::league
