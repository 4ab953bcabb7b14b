#include "game/league/medals.h"

#include "game/league/cup.h"
#include "game/league/league.h"
#include "game/league/milestones.h"
#include "game/league/options.h"

namespace game::league {

namespace {

/// A match against the CPU, with no head start.
bool won(const Moment& now, Difficulty easiest = Difficulty::Easy)
{
    return now.game.result().outcome == Outcome::PlayerWins && !isBetweenPeople(now.setup) &&
           now.setup.get(handicapOption) <= 0 && now.setup.difficulty >= easiest;
}

bool wonIn(const Moment& now, ArenaId arena)
{
    return won(now) && now.setup.get(arenaOption) == static_cast<int>(arena);
}

/// With more people, the kart might be that of a friend at another computer.
bool byTheOnlyPerson(const Moment& now, EventKind kind)
{
    return now.setup.players == 1 && std::ranges::any_of(now.events, [kind](const Event& event) {
               return event.kind == kind && event.player == 0;
           });
}

Status statusAt(const Moment& now)
{
    return now.game.as<League>().status();
}

bool everyDrillIsGold(const Progress& progress)
{
    int drill = 1;
    while (drill <= drillCount && bestGrade(progress, drill) == Grade::Gold) {
        ++drill;
    }
    return drill > drillCount;
}

constexpr auto rules = std::to_array<MedalRule>({
    {"medal-league-win", [](const Moment& now) { return won(now); }},
    {"medal-league-hard",
     [](const Moment& now) { return won(now, Difficulty::Hard) && now.game.result().score >= 3; }},
    {"medal-league-clean-sheet",
     [](const Moment& now) {
         return won(now, Difficulty::Normal) && now.game.result().score >= 5 &&
                now.game.result().rivalScore == 0;
     }},
    {"medal-league-power", [](const Moment& now) { return byTheOnlyPerson(now, EventKind::PowerHit); }},
    {"medal-league-own-goal", [](const Moment& now) { return byTheOnlyPerson(now, EventKind::OwnGoal); }},
    {"medal-league-hoops", [](const Moment& now) { return wonIn(now, ArenaId::Hoops); }},
    {"medal-league-volley", [](const Moment& now) { return wonIn(now, ArenaId::Volley); }},
    {"medal-league-moon", [](const Moment& now) { return wonIn(now, ArenaId::Moon); }},
    {"medal-league-golden-goal", [](const Moment& now) { return won(now) && statusAt(now).goldenGoal; }},
    {"medal-league-doubles",
     [](const Moment& now) { return won(now, Difficulty::Normal) && now.setup.get(teamSizeOption) == 2; }},
    {"medal-league-last-cup",
     [](const Moment& now) { return now.progress.contains(trophyMilestone(cupCount)); }},
    {"medal-league-drills",
     [](const Moment& now) { return now.has(EventKind::DrillFinished) && everyDrillIsGold(now.progress); }},
});

} // namespace

std::span<const MedalRule> medalRules()
{
    return rules;
}

} // namespace game::league
