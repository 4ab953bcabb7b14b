#pragma once

#include "game/league/cpu/habits.h"
#include "game/league/cpu/plan.h"

#include <vector>

namespace game::league {

/// The match as one driver imagines it. Its own kart follows a plan, and so does a partner whose plan it
/// knows. The others let go of the keys, and to save time the opponent farthest from the ball does not move.
class Rehearsal {
public:
    struct Touches {
        bool own = false;
        bool partner = false;
    };

    Rehearsal(const World& world, const Tuning& tuning, int tick, int seat, Input keys, float pace);

    void expectOfPartner(const Intent& intent);
    void misjudgeBall(Vec2 velocityError) { m_world.ball.velocity += velocityError; }
    void forgetHabits() { m_habits = {}; }
    /// Imagines one tick.
    Touches follow(const Plan& plan);
    /// The ball, a state a tick, until its partner has played it. Empty if the partner's plan misses.
    std::vector<Ball> partnersPlay() const;

    const Tuning& tuning() const { return *m_tuning; }
    int tick() const { return m_tick; }
    const Habits& habits() const { return m_habits; }
    const Ball& ball() const { return m_world.ball; }
    const Kart& kart() const { return m_world.karts[0]; }
    int team() const { return kart().team; }
    /// Null if it has none.
    const Kart* partner() const { return m_teamSize == 2 ? &m_world.karts[1] : nullptr; }
    std::span<const Kart> opponents() const
    {
        return std::span(m_world.karts).subspan(m_teamSize, m_opponentCount);
    }
    float upfield(Vec2 point) const { return m_tuning->arena.upfield(point, team()); }

    /// A rough and hopeful guess at whether a kart can be at a point within `ticks`.
    bool mightReach(const Kart& kart, Vec2 point, int ticks) const;
    bool opponentMightReach(Vec2 point, int ticks) const;

private:
    const Tuning* m_tuning;
    World m_world; ///< Its own kart, its partner and its opponents, in that order.
    int m_teamSize = 1;
    int m_opponentCount;
    int m_tick;
    Inputs m_keys;
    float m_pace;
    std::optional<Intent> m_partnersIntent;
    Habits m_habits;
};

} // namespace game::league
