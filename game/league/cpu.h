#pragma once

#include "game/league/league.h"
#include "game/league/plan.h"
#include "game/league/skill.h"

namespace game::league {

/// The computer at the keys of one kart. It can take a seat at any moment of a match.
class Cpu {
public:
    Cpu(Difficulty difficulty, int side, std::uint32_t seed);

    /// The keys for the next tick. Call it once a tick.
    Input decide(const League& league);

private:
    void look(const League& league);

    Skill m_skill;
    int m_side;
    Random m_random;
    std::optional<Plan> m_plan;     ///< What its hands are doing.
    std::optional<Plan> m_nextPlan; ///< What they will do once it has reacted.
    Input m_keys;
    int m_tick = 0;
    int m_reactionTick = 0;
};

} // namespace game::league
