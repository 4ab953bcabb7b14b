#include "game/league/cpu/cpu.h"
#include "game/league/milestones.h"
#include "game/league/options.h"
#include "game/league/rivals.h"
#include "game/run/mode_description.h"

namespace game::league {

namespace {

/// More than fit into the longest run.
constexpr int mostGoals = 99'999;

bool seatsAreValid(const Setup& setup)
{
    const int karts = kartCountOf(setup);
    int leftTeamSize = 0;
    for (int number = 0; number < karts; ++number) {
        const Seat& seat = setup.seats[number];
        const int characters = number < setup.players ? lookCount : rivalCount + 1;
        if (seat.team < 0 || seat.team >= teamCount || seat.character < 0 || seat.character >= characters) {
            return false;
        }
        leftTeamSize += seat.team == 0 ? 1 : 0;
    }
    return setup.players <= karts && leftTeamSize == setup.get(teamSizeOption);
}

bool optionsAgree(const Setup& setup)
{
    if (setup.get(drillOption) != 0) {
        return setup.options.size() == 1;
    }
    if (setup.get(freePlayOption) != 0) {
        return setup.options.size() == 1 + setup.options.count(arenaOption.key);
    }
    return setup.get(minutesOption) > 0 || std::abs(setup.get(handicapOption)) < setup.get(goalsOption);
}

/// Without what only one computer can play, such as training.
Setup matchIn(const Setup& setup)
{
    Setup match = setup;
    match.options.clear();
    for (const Option& option : {arenaOption, teamSizeOption, goalsOption, minutesOption, handicapOption}) {
        match.set(option, setup.get(option));
    }
    return match;
}

/// Puts the people in these teams, and fills both up with the computer's karts.
Setup seated(Setup setup, const std::function<int(int seat)>& teamOf)
{
    std::array<int, teamCount> sizes{};
    setup.seats = usualSeats;
    for (int seat = 0; seat < setup.players; ++seat) {
        ++sizes.at(setup.seats[seat].team = teamOf(seat));
    }
    setup.set(teamSizeOption, std::max({setup.get(teamSizeOption), sizes[0], sizes[1]}));
    for (int seat = setup.players; seat < kartCountOf(setup); ++seat) {
        ++sizes.at(setup.seats[seat].team = sizes[0] <= sizes[1] ? 0 : 1);
    }
    return setup;
}

class Description : public ModeDescription {
public:
    const char* word() const override { return "league"; }
    int newestRules() const override { return 1; }
    Ranking ranking() const override { return Ranking::ByWins; }
    bool allowsAutomaticFire() const override { return false; }

    std::span<const Option> options() const override { return allOptions; }
    Difficulty firstDifficulty() const override { return Difficulty::Easy; }
    Difficulty demoDifficulty() const override { return Difficulty::Hard; }
    bool allows(const Setup& setup) const override
    {
        return setup.fromTheStart() && setup.difficulty <= Difficulty::Hard && optionsAgree(setup) &&
               seatsAreValid(setup) && (rulesetOf(setup).freeSeating || setup.seats == usualSeats);
    }
    int seatCount(const Setup& setup) const override { return kartCountOf(setup); }
    /// A record holds across ends, arenas, opponents and lengths of match.
    Setup rankedAs(Setup setup) const override
    {
        const bool peopleTogether = setup.players > 1 && !isBetweenPeople(setup);
        setup.seats =
            peopleTogether ? Seats{{{.team = 0}, {.team = 0}, {.team = 1}, {.team = 1}}} : usualSeats;
        for (const Option& option : {arenaOption, goalsOption, minutesOption}) {
            setup.set(option, option.usual);
        }
        return setup;
    }

    Mode start(const Setup& setup) const override { return Mode::of(League(setup)); }
    Pilot pilot(const Setup& setup, int seat) const override
    {
        return [cpu = Cpu(setup, seat)](const Mode& mode) mutable { return cpu.decide(mode.as<League>()); };
    }
    void noteProgress(const Setup& setup, const Mode& /*game*/, const Events& events,
                      Progress& reached) const override
    {
        const auto finish = std::ranges::find(events, EventKind::DrillFinished, &Event::kind);
        for (int medal = 0; finish != events.end() && medal <= finish->amount; ++medal) {
            reached.insert(medalMilestone(setup.get(drillOption), static_cast<Medal>(medal)));
        }
    }

    bool canEndAs(const Result& result) const override
    {
        return result.outcome <= Outcome::CpuWins && std::max(result.score, result.rivalScore) <= mostGoals;
    }
    /// Training is no match, so it stays out of the records.
    bool hadPlay(const RunSummary& run) const override
    {
        return !isTraining(run.setup) && run.ticks > countdownBeats * tuningOf(run.setup).match.beatTicks;
    }

    std::vector<Setup> lineUps(const Setup& setup, int hostPlayers) const override
    {
        const Setup match = matchIn(setup);
        const Setup against = seated(match, [=](int seat) { return seat < hostPlayers ? 0 : 1; });
        const Setup together =
            seated(match, [=](int seat) { return seat == 0 || seat == hostPlayers ? 0 : 1; });
        return {against, together};
    }
    bool isBigMoment(EventKind kind) const override
    {
        return kind == EventKind::GoalScored || kind == EventKind::FullTime || kind == EventKind::GoldenGoal;
    }
    std::vector<Body> bodies(Mode& game) const override
    {
        World& world = game.as<League>().world();
        std::vector<Body> found{{&world.ball.at}};
        for (Kart& kart : world.karts) {
            found.push_back({&kart.at});
        }
        return found;
    }
};

} // namespace

const ModeDescription& description()
{
    static const Description instance;
    return instance;
}

} // namespace game::league
