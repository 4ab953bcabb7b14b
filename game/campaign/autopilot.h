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
    enum class Style : std::uint8_t {
        Careful, ///< Keeps its distance, and saves the meter for a tight spot.
        Greedy,  ///< Flies close, goes after gems, and spends the meter on a full sky.
    };

    Autopilot(int player, int delayTicks, Style style = Style::Careful)
        : m_player(player), m_style(style), m_pending(delayTicks)
    {
    }

    Input decide(const World& world);

private:
    Input plan(const World& world, const Bird& bird);

    void pressButtons(const World& world, const Bird& bird, float risk, Input& input) const;

    int m_player;
    Style m_style;
    std::deque<Input> m_pending; ///< Decided, and not yet in effect.
    Input m_plan;
    Forecast m_forecast;
};

/// An autopilot with no delay, for a game that is a Shooter.
Pilot demoPilot(int seat);

} // namespace game::campaign
