#pragma once

#include "game/league/cpu/planner.h"
#include "game/league/league.h"

namespace game::league {

/// Looks at the match now and then, makes a plan, and follows it after its reaction time.
class Driver {
public:
    Driver(int seat, const Skill& skill, std::uint32_t seed);

    /// Leaves the ball to a partner whose plans it cannot know, whenever that one is as well placed.
    void makeWayFor(int partnerSeat) { m_favouredSeat = partnerSeat; }
    /// The keys for the next tick. Call it once a tick.
    Input decide(const League& league, const std::optional<Intent>& partnersIntent);

    int seat() const { return m_seat; }
    /// Nothing outside open play.
    const std::optional<Intent>& intent() const { return m_intent; }

private:
    Intent look(const League& league, const std::optional<Intent>& partnersIntent);
    Role roleIn(const Forecast& forecast) const;

    int m_seat;
    Skill m_skill;
    Random m_random;
    std::optional<int> m_favouredSeat;
    std::optional<Intent> m_intent;
    Input m_keys;
    int m_tick = 0;
    int m_partnerStillTicks = 0;
    int m_carriedTicks = 0; ///< How long an opponent has had the ball on its roof.
};

} // namespace game::league
