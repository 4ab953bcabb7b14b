#include "tests/game/league/series.h"

#include "game/league/collisions.h"

namespace game::league::trial {
namespace {

constexpr int longestTicks = ticksIn(20 * 60);

/// Finds who is to blame for a goal, without relying on the match's own statistics.
class TouchWatcher {
public:
    explicit TouchWatcher(int side) : m_side(side) {}

    void watch(const Ball& before, const League& league, Series& series)
    {
        const Tuning& tuning = league.tuning();
        const World& world = league.world();
        const auto near = [&](int side) {
            return kartContact(world.ball, world.karts[side], tuning).depth > -0.5F;
        };
        ++m_ticksSinceTouch;
        if (near(rivalOf(m_side))) {
            m_touchedLast = false;
        } else if (near(m_side)) {
            if (!m_touchedLast || m_ticksSinceTouch > tuning.match.touchTicks) {
                m_wasGoingIn = likelyScorer(before, tuning) == rivalOf(m_side);
                ++series.touches;
                series.flyingTouches += world.karts[m_side].at.y < jumpCeiling(tuning) ? 1 : 0;
            }
            m_touchedLast = true;
            m_ticksSinceTouch = 0;
        }
        if (const std::optional<int> side = scorer(world.ball, tuning)) {
            const bool blamed = side != m_side && m_touchedLast;
            series.ownGoals += blamed && !m_wasGoingIn ? 1 : 0;
            m_touchedLast = false;
        }
    }

private:
    static float jumpCeiling(const Tuning& tuning)
    {
        const KartTuning& kart = tuning.kart;
        const float rise = lengthSquared({kart.jumpSpeed, kart.airJumpSpeed}) / (2 * kart.gravity);
        return tuning.arena.floorY - kart.radius - rise;
    }

    int m_side;
    int m_ticksSinceTouch = 0;
    bool m_touchedLast = false;
    bool m_wasGoingIn = false;
};

void playMatch(const Entrant& first, const Entrant& second, std::uint32_t seed, Series& series)
{
    const int side = static_cast<int>(seed % 2);
    std::array<Driver, teamCount> drivers;
    drivers[side] = first(side, seed);
    drivers[rivalOf(side)] = second(rivalOf(side), seed);

    League league({.mode = ModeId::League, .players = 2, .seed = seed});
    TouchWatcher watcher(side);
    Events events;
    int ticks = 0;
    for (; ticks < longestTicks && !league.result().over(); ++ticks) {
        const Inputs inputs{drivers[0](league), drivers[1](league)};
        const bool playing = league.phase() == Phase::Play;
        const Ball ball = league.world().ball;
        events.clear();
        league.step(inputs, events);
        if (playing) {
            watcher.watch(ball, league, series);
        }
    }

    const auto sides = league.status().sides;
    const int goalsToWin = league.tuning().match.goalsToWin;
    ++series.matches;
    series.wins += sides[side].goals == goalsToWin ? 1 : 0;
    series.leftWins += sides[0].goals == goalsToWin ? 1 : 0;
    series.scored += sides[side].goals;
    series.conceded += sides[rivalOf(side)].goals;
    series.seconds.push_back(ticks / ticksPerSecond);
}

} // namespace

Series playSeries(const Entrant& first, const Entrant& second, int matches)
{
    Series series;
    for (int match = 1; match <= matches; ++match) {
        playMatch(first, second, match, series);
    }
    std::ranges::sort(series.seconds);
    return series;
}

} // namespace game::league::trial
