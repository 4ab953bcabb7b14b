#include "app/network/seating.h"

#include "game/run/mode_description.h"

namespace app::network {

std::vector<game::Setup> lineUpsFor(game::Setup choices, const Member& host, const Member& guest)
{
    choices.seats = game::usualSeats;
    choices.players = host.players + guest.players;
    std::vector<game::Setup> setups = game::describe(choices.mode).lineUps(choices, host.players);
    std::erase_if(setups, std::not_fn(game::isValid));
    for (game::Setup& setup : setups) {
        for (int seat = 0; seat < setup.players; ++seat) {
            game::Setup wished = setup;
            wished.seats[seat].character =
                seat < host.players ? host.characters[seat] : guest.characters[seat - host.players];
            if (game::isValid(wished)) {
                setup = wished;
            }
        }
    }
    return setups;
}

QStringList seatNamesFor(const Member& host, const Member& guest)
{
    QStringList names;
    for (const Member* member : {&host, &guest}) {
        names << member->name;
        if (member->players > 1) {
            names << member->name + QStringLiteral(" 2");
        }
    }
    return names;
}

} // namespace app::network
