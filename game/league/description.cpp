#include "game/league/cpu/cpu.h"
#include "game/league/cup.h"
#include "game/league/line_up.h"
#include "game/league/medals.h"
#include "game/league/milestones.h"
#include "game/league/options.h"
#include "game/league/rivalry.h"
#include "game/league/rivals.h"
#include "game/run/mode_description.h"

namespace game::league {

namespace {

/// More than fit into the longest run.
constexpr int mostGoals = 99'999;

constexpr std::array allOptions{arenaOption,    teamSizeOption, goalsOption,      minutesOption,
                                handicapOption, freePlayOption, drillOption,      cupOption,
                                seasonOption,   roundOption,    seriesWinsOption, seriesLossesOption};

constexpr std::array allFlags{
    Flag{"arena", arenaCount, [](Setup& setup, int arena) { setup.set(arenaOption, arena); }},
    Flag{"team-size", teamSizeOption.highest,
         [](Setup& setup, int index) { reseat(setup, index + 1, setup.players); }}};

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

/// Older rules have fewer arenas and drills, and only the usual seats.
bool rulesProvideFor(const Setup& setup)
{
    const Ruleset& rules = rulesetOf(setup);
    return setup.get(arenaOption) < std::ssize(rules.arenas) &&
           setup.get(drillOption) <= std::ssize(rules.drills) &&
           (rules.freeSeating || setup.seats == usualSeats);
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

/// Keeps only the options of a single match, since cups and training are not played online.
Setup singleMatchOf(const Setup& setup)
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
    int newestRules() const override { return static_cast<int>(rulesets().size()); }
    Ranking ranking() const override { return Ranking::ByWins; }
    bool allowsAutomaticFire() const override { return false; }

    std::span<const Option> options() const override { return allOptions; }
    std::span<const Flag> flags() const override { return allFlags; }
    Seats seatsFor(const Setup& setup) const override { return usualLineUp(setup.players); }
    Difficulty firstDifficulty() const override { return Difficulty::Easy; }
    Difficulty demoDifficulty() const override { return Difficulty::Hard; }
    bool allows(const Setup& setup) const override
    {
        return setup.fromTheStart() && setup.difficulty <= Difficulty::Hard && optionsAgree(setup) &&
               seatsAreValid(setup) && rulesProvideFor(setup);
    }
    int seatCount(const Setup& setup) const override { return kartCountOf(setup); }
    /// A record holds across ends, arenas, opponents and lengths of match.
    Setup rankedAs(Setup setup) const override
    {
        const bool peopleTogether = setup.players > 1 && !isBetweenPeople(setup);
        setup.seats =
            peopleTogether ? Seats{{{.team = 0}, {.team = 0}, {.team = 1}, {.team = 1}}} : usualSeats;
        for (const Option& option : {arenaOption, goalsOption, minutesOption, cupOption, seasonOption,
                                     roundOption, seriesWinsOption, seriesLossesOption}) {
            setup.set(option, option.usual);
        }
        return setup;
    }

    bool isPlayedOnce(const Setup& setup) const override { return setup.get(cupOption) > 0; }

    /// A drill leads on to the next.
    Setup onwardFrom(Setup setup, const Mode& /*lost*/) const override
    {
        if (const int drill = setup.get(drillOption); drill > 0) {
            setup.set(drillOption, std::min(drill + 1, drillCount));
        }
        return setup;
    }

    Setup sequelOf(Setup setup, const Mode& last, const Progress& progress) const override
    {
        if (const int cup = setup.get(cupOption); cup > 0) {
            return Season::latest(cup, progress).nextMatch(setup.seats[0].character);
        }
        return last.result().over() && !isTraining(setup) ? rematchOf(setup, last.result()) : setup;
    }

    std::span<const MedalRule> medals() const override { return medalRules(); }

    Mode start(const Setup& setup) const override { return Mode::of(League(setup)); }
    Pilot pilot(const Setup& setup, int seat) const override
    {
        return [cpu = Cpu(setup, seat)](const Mode& mode) mutable { return cpu.decide(mode.as<League>()); };
    }
    void noteProgress(const Setup& setup, const Mode& game, const Events& events,
                      Progress& reached) const override
    {
        noteCupMatch(setup, game.result(), reached);
        const auto finish = std::ranges::find(events, EventKind::DrillFinished, &Event::kind);
        for (int grade = 0; finish != events.end() && grade <= finish->amount; ++grade) {
            reached.insert(gradeMilestone(setup.get(drillOption), static_cast<Grade>(grade)));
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
        const Setup match = singleMatchOf(setup);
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
