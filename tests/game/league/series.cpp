#include "tests/game/league/series.h"

#include "game/core/ticks.h"

namespace game::league::trial {
namespace {

constexpr int longestTicks = ticksIn(20 * 60);
constexpr int quickTicks = ticksIn(3);

/// Watches the open play of one match, for the team of seat 0.
class Watcher {
public:
    explicit Watcher(Series& series) : m_series(series) {}

    void watch(const World& before, const Inputs& inputs, const League& league)
    {
        // A match does not say what met, so the tick is played again.
        World world = before;
        const Impacts impacts = advance(world, inputs, league.tuning());
        const Kart& kart = world.karts[0];
        ++m_series.playTicks;
        m_series.habits.count(before.karts[0], kart, impacts.karts[0], league.tuning());
        m_series.upfieldSum += league.tuning().arena.upfield(kart.at, kart.team);
        for (int seat = 0; seat < world.kartCount; ++seat) {
            if (impacts.karts[seat].touch != Touch::None) {
                const bool fromPartner =
                    m_lastSeat >= 0 && m_lastSeat != seat && world.karts[m_lastSeat].team == kart.team;
                m_series.passes += fromPartner && world.karts[seat].team == kart.team ? 1 : 0;
                m_lastSeat = seat;
            }
        }
        ++m_rallyTicks;
        if (league.phase() == Phase::Goal) {
            m_series.quickGoals += m_rallyTicks <= quickTicks ? 1 : 0;
            m_rallyTicks = 0;
            m_lastSeat = -1;
        }
    }

private:
    Series& m_series;
    int m_rallyTicks = 0;
    int m_lastSeat = -1;
};

void playMatch(const Setup& setup, const Entrant& first, const Entrant& second, Series& series)
{
    const int team = setup.seats[0].team;
    std::vector<Player> players;
    players.reserve(maxKarts);
    for (int seat = 0; seat < kartCountOf(setup); ++seat) {
        players.push_back((setup.seats[seat].team == team ? first : second)(setup, seat));
    }
    League league(setup);
    Watcher watcher(series);
    Events events;
    int ticks = 0;
    for (; ticks < longestTicks && !league.result().over(); ++ticks) {
        Inputs inputs;
        std::ranges::transform(players, inputs.begin(), [&](const Player& player) { return player(league); });
        const bool playing = league.phase() == Phase::Play;
        const World before = league.world();
        events.clear();
        league.step(inputs, events);
        if (playing) {
            watcher.watch(before, inputs, league);
        }
    }

    const auto teams = league.status().teams;
    const auto won = [&](int winner) {
        return league.decided() && teams[winner].goals > teams[opponentOf(winner)].goals;
    };
    ++series.matches;
    series.wins += won(team) ? 1 : 0;
    series.leftWins += won(0) ? 1 : 0;
    series.scored += teams[team].goals;
    series.conceded += teams[opponentOf(team)].goals;
    series.ownGoals += teams[team].ownGoals;
    series.seconds.push_back(ticks / ticksPerSecond);
}

} // namespace

Setup matchIn(ArenaId arena, int teamSize)
{
    Setup setup{.mode = ModeId::League, .rules = static_cast<int>(rulesets().size())};
    setup.set(arenaOption, static_cast<int>(arena));
    setup.set(teamSizeOption, teamSize);
    return setup;
}

Series playSeries(const Setup& match, const Entrant& first, const Entrant& second, int matches)
{
    Series series;
    Setup setup = match;
    setup.players = 0; // So that no CPU takes its partner for a person.
    for (int number = 1; number <= matches; ++number) {
        setup = withSidesSwapped(setup);
        setup.seed = number;
        playMatch(setup, first, second, series);
    }
    std::ranges::sort(series.seconds);
    return series;
}

} // namespace game::league::trial
