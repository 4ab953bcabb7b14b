#include "game/league/cpu/forecast.h"

#include "game/core/ticks.h"

namespace game::league {
namespace {

constexpr float restingSpeed = 1;
/// Long enough to cross the arena. It takes no foresight to tell where a ball at rest will be.
constexpr int crossingTicks = ticksIn(3);

} // namespace

Rehearsal::Rehearsal(const World& world, int seat, const Tuning& tuning, int tick, Input keys, float pace)
    : m_tuning(&tuning), m_world(world), m_tick(tick), m_keys(keys), m_pace(pace)
{
    m_world.karts[0] = world.karts[seat];
    for (int other = 0; other < world.kartCount; ++other) {
        if (world.karts[other].team != team()) {
            m_world.karts[++m_opponentCount] = world.karts[other];
        } else if (other != seat) {
            m_world.karts.back() = world.karts[other];
        }
    }
    const auto distance = [&](const Kart& kart) { return lengthSquared(kart.at - world.ball.at); };
    if (m_opponentCount == 2 && distance(m_world.karts[2]) < distance(m_world.karts[1])) {
        std::swap(m_world.karts[1], m_world.karts[2]);
    }
    m_world.kartCount = std::min(world.kartCount, 2);
}

bool Rehearsal::follow(const Plan& plan)
{
    const Kart before = kart();
    m_keys = keysFor(plan, m_tick++, before, m_keys, m_pace);
    const Impacts::OfKart impacts = advance(m_world, {m_keys}, *m_tuning).karts[0];
    m_habits.count(before, kart(), impacts, *m_tuning);
    return impacts.touch != Touch::None;
}

bool Rehearsal::mightReach(const Kart& kart, Vec2 point, int ticks) const
{
    constexpr float bodyReach = 46;
    constexpr int driftingTicks = 8;
    constexpr int startingTicks = 4;
    constexpr Vec2 pace{5, 4};

    const Arena& arena = m_tuning->arena;
    if (arena.goalKind == GoalKind::Floor && arena.upfield(point, kart.team) > 0) {
        return false;
    }
    const Vec2 way = point - kart.at - kart.velocity * std::min(ticks, driftingTicks);
    const Vec2 travel = pace * std::max(ticks - startingTicks, 0);
    return std::abs(way.x) < bodyReach + travel.x && -way.y < bodyReach + travel.y;
}

bool Rehearsal::opponentMightReach(Vec2 point, int ticks) const
{
    return std::ranges::any_of(opponents(), [&](const Kart& kart) { return mightReach(kart, point, ticks); });
}

Forecast::Forecast(const Rehearsal& from, int foresightTicks) : start(from)
{
    const Tuning& tuning = start.tuning();
    start.forgetHabits();
    Ball ball = start.ball();
    ballAtRest = length(ball.velocity) < restingSpeed && nearFloor(ball, tuning);
    const int ticks = ballAtRest ? crossingTicks : foresightTicks;
    path.reserve(ticks);
    do {
        fly(ball, tuning);
        path.push_back(ball.at);
    } while (std::ssize(path) < ticks && !scorer(ball, tuning));
    ownTicks = ticksToReach(start.kart());
    opponentTicks = ticks;
    for (const Kart& opponent : start.opponents()) {
        opponentTicks = std::min(opponentTicks, ticksToReach(opponent));
    }
}

int Forecast::ticksToReach(const Kart& kart) const
{
    int ticks = 0;
    while (ticks < std::ssize(path) - 1 && !start.mightReach(kart, path[ticks], ticks)) {
        ++ticks;
    }
    return ticks;
}

} // namespace game::league
