#pragma once

#include "game/campaign/forecast.h"
#include "game/campaign/shooter.h"
#include "game/run/mode.h"

#include <deque>

namespace game::campaign {

/// Plays as a person at a keyboard would: it sees only the present, steers in eight directions, and what it
/// decides reaches the game `delayTicks` later. Ask it once for each tick.
class Autopilot {
public:
    Autopilot(int player, int delayTicks) : m_player(player), m_pending(delayTicks) {}

    Input decide(const World& world);

private:
    Input plan(const World& world, const Bird& bird);

    int m_player;
    std::deque<Input> m_pending; ///< Decided, and not yet in effect.
    Input m_plan;
    Forecast m_forecast;
};

/// An autopilot with no delay, for a game that is a Shooter.
Pilot demoPilot(int seat);

} // namespace game::campaign
