#pragma once

#include "game/core/event.h"

namespace game {

/// Lets each event through once, though its tick is played many times and may move a little between them.
class RollbackEvents {
public:
    /// The ticks from this one on are about to be played again.
    void rewindTo(int tick);
    /// Appends to `fresh` those of a tick's events that have not been let through before.
    void passOn(int tick, const Events& happened, Events& fresh);

private:
    struct Passed {
        int tick = 0;
        EventKind kind = EventKind::EngineStarted;
        int player = 0;
        bool happens = true; ///< In the ticks as they were last played.
    };

    std::vector<Passed> m_passed;
};

} // namespace game
