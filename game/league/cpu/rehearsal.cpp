#include "game/league/cpu/rehearsal.h"

namespace game::league {

Rehearsal::Rehearsal(const World& world, const Tuning& tuning, int tick, int seat, Input keys, float pace)
    : m_tuning(&tuning), m_world(world), m_teamSize(std::max(world.kartCount / teamCount, 1)),
      m_opponentCount(world.kartCount - m_teamSize), m_tick(tick), m_keys{keys}, m_pace(pace)
{
    m_world.karts[0] = world.karts[seat];
    int nextOpponent = m_teamSize;
    for (int other = 0; other < world.kartCount; ++other) {
        if (other != seat) {
            m_world.karts[world.karts[other].team == team() ? 1 : nextOpponent++] = world.karts[other];
        }
    }
    if (m_teamSize == 2) {
        const auto distance = [&](int kart) { return lengthSquared(m_world.karts[kart].at - ball().at); };
        if (distance(3) < distance(2)) {
            std::swap(m_world.karts[2], m_world.karts[3]);
        }
        m_world.kartCount = 3;
    }
}

void Rehearsal::expectOfPartner(const Intent& intent)
{
    m_partnersIntent = intent;
}

Rehearsal::Touches Rehearsal::follow(const Plan& plan)
{
    const Kart before = kart();
    m_keys[0] = keysFor(plan, m_tick, before, m_keys[0], m_pace);
    if (m_partnersIntent) {
        m_keys[1] = keysFor(m_partnersIntent->at(m_tick), m_tick, m_world.karts[1], m_keys[1], m_pace);
    }
    ++m_tick;
    const Impacts impacts = advance(m_world, m_keys, *m_tuning);
    m_habits.count(before, kart(), impacts.karts[0], *m_tuning);
    return {impacts.karts[0].touch != Touch::None, m_partnersIntent && impacts.karts[1].touch != Touch::None};
}

std::vector<Ball> Rehearsal::partnersPlay() const
{
    std::vector<Ball> states;
    if (!m_partnersIntent || !m_partnersIntent->next.playsBall()) {
        return states;
    }
    World alone{.ball = ball(), .karts = {m_world.karts[1]}, .kartCount = 1};
    Input keys = m_keys[1];
    int lastTick = m_partnersIntent->next.meetTick + Plan::graceTicks;
    bool touched = false;
    for (int tick = m_tick; tick < lastTick && !scorer(alone.ball, *m_tuning); ++tick) {
        keys = keysFor(m_partnersIntent->at(tick), tick, alone.karts[0], keys, m_pace);
        if (advance(alone, {keys}, *m_tuning).karts[0].touch != Touch::None && !touched) {
            touched = true;
            lastTick = tick + Plan::followThroughTicks;
        }
        states.push_back(alone.ball);
    }
    return touched ? states : std::vector<Ball>{};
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

} // namespace game::league
