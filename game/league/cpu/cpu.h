#pragma once

#include "game/league/cpu/driver.h"

namespace game::league {

/// The computer at the keys of one kart. It can take a seat at any moment of a match.
///
/// Two CPUs in a team know each other's plans without sharing anything: each also thinks its partner's
/// thoughts, which follow from the match and the seed alone.
class Cpu {
public:
    /// At the setup's level, in the style of the seat's character.
    Cpu(const Setup& setup, int seat);
    /// A CPU partner is taken to have the same skill.
    Cpu(const Setup& setup, int seat, const Skill& skill);

    /// The keys for the next tick. Call it once a tick.
    Input decide(const League& league);

private:
    Driver m_driver;
    std::optional<Driver> m_partner;
};

} // namespace game::league
