#pragma once

#include "game/league/drill.h"
#include "game/run/setup.h"

namespace game::league {

/// An ArenaId.
inline constexpr Option arenaOption{.key = "arena", .highest = arenaCount - 1, .sinceRules = 2};
inline constexpr Option teamSizeOption{
    .key = "team-size", .usual = 1, .lowest = 1, .highest = 2, .sinceRules = 2};
/// The goals that win a match without a clock.
inline constexpr Option goalsOption{.key = "goals", .usual = 5, .lowest = 1, .highest = 10, .sinceRules = 2};
/// Of open play, or 0 for no clock. A match that is level at the end goes on to a golden goal.
inline constexpr Option minutesOption{.key = "minutes", .highest = 10, .sinceRules = 2};
/// A head start in goals: for the first seat's team, or if negative for the other. It cannot win by itself.
inline constexpr Option handicapOption{.key = "handicap", .lowest = -4, .highest = 4, .sinceRules = 2};
/// One kart and a ball, until the player ends it. It goes with no other option but the arena.
inline constexpr Option freePlayOption{.key = "free-play", .highest = 1, .sinceRules = 2};
/// From 1, or 0 for none. It goes with no other option.
inline constexpr Option drillOption{.key = "drill", .highest = drillCount, .sinceRules = 2};

/// A person's Seat::character is below this. It picks a look for the kart, and changes nothing else.
inline constexpr int lookCount = 16;

inline bool isTraining(const Setup& setup)
{
    return setup.get(freePlayOption) != 0 || setup.get(drillOption) != 0;
}

inline int kartCountOf(const Setup& setup)
{
    return isTraining(setup) ? 1 : teamCount * setup.get(teamSizeOption);
}

/// Whether both teams have a person in them.
inline bool isBetweenPeople(const Setup& setup)
{
    return std::any_of(setup.seats.begin(), setup.seats.begin() + setup.players,
                       [&](const Seat& seat) { return seat.team != setup.seats[0].team; });
}

/// The same match with the teams at the other ends. Each seat keeps its partner and its handicap.
inline Setup withSidesSwapped(Setup setup)
{
    for (Seat& seat : std::span(setup.seats).first(kartCountOf(setup))) {
        seat.team = opponentOf(seat.team);
    }
    return setup;
}

} // namespace game::league
