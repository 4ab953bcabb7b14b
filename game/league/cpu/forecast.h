#pragma once

#include "game/league/cpu/habits.h"
#include "game/league/cpu/plan.h"

#include <vector>

namespace game::league {

/// The match as one driver imagines it: its own kart follows a plan, the nearest opponent lets go of the
/// keys, and any other karts stay as they were.
class Rehearsal {
public:
    Rehearsal(const World& world, int seat, const Tuning& tuning, int tick, Input keys, float pace);

    /// Imagines one tick. Returns whether its kart touched the ball.
    bool follow(const Plan& plan);
    void misjudgeBall(Vec2 velocityError) { m_world.ball.velocity += velocityError; }
    void forgetHabits() { m_habits = {}; }

    const Tuning& tuning() const { return *m_tuning; }
    int tick() const { return m_tick; }
    const Habits& habits() const { return m_habits; }
    const Ball& ball() const { return m_world.ball; }
    const Kart& kart() const { return m_world.karts[0]; }
    int team() const { return kart().team; }
    /// The nearest to the ball comes first.
    std::span<const Kart> opponents() const { return std::span(m_world.karts).subspan(1, m_opponentCount); }
    /// Null if it has none.
    const Kart* partner() const { return m_opponentCount == 2 ? &m_world.karts.back() : nullptr; }
    float upfield(Vec2 point) const { return m_tuning->arena.upfield(point, team()); }

    /// A rough and hopeful guess at whether a kart can be at a point within `ticks`.
    bool mightReach(const Kart& kart, Vec2 point, int ticks) const;
    bool opponentMightReach(Vec2 point, int ticks) const;

private:
    const Tuning* m_tuning;
    World m_world; ///< Its own kart, its opponents and its partner, in that order.
    int m_opponentCount = 0;
    int m_tick;
    Input m_keys;
    float m_pace;
    Habits m_habits;
};

/// What the CPU expects if nobody touches the ball.
struct Forecast {
    Forecast(const Rehearsal& from, int foresightTicks);

    /// The first point of the path that a kart might reach, or else the last.
    int ticksToReach(const Kart& kart) const;

    Rehearsal start;
    bool ballAtRest = false;
    std::vector<Vec2> path; ///< Of the ball, a point a tick, up to a goal or the end of its foresight.
    int ownTicks = 0;
    int opponentTicks = 0;
};

} // namespace game::league
