#pragma once

#include "game/league/cpu/planner.h"
#include "game/league/league.h"

namespace game::league {

/// The computer at the keys of one kart. It can take a seat at any moment of a match.
class Cpu {
public:
    /// At the setup's level, in the style of the seat's character.
    Cpu(const Setup& setup, int seat);
    Cpu(const Setup& setup, int seat, const Skill& skill);

    /// The keys for the next tick. Call it once a tick.
    Input decide(const League& league);

private:
    void look(const League& league);
    Role roleIn(const Forecast& forecast) const;

    Skill m_skill;
    int m_seat;
    std::optional<int> m_partnerSeat;
    bool m_partnerIsPerson = false;
    Random m_random;
    std::optional<Plan> m_plan;     ///< What it is doing.
    std::optional<Plan> m_nextPlan; ///< What it will do once it has reacted.
    Input m_keys;
    int m_tick = 0;
    int m_reactionTick = 0;
    int m_partnerStillTicks = 0;
};

} // namespace game::league
