#pragma once

#include "game/run/mode.h"
#include "game/run/pilot.h"
#include "game/run/replay.h"

namespace game {

/// A game being played: it seats the computer where no person sits, and records every tick.
class Session {
public:
    enum class Seating : std::uint8_t { People, Demo };

    explicit Session(const Setup& setup, Seating seating = Seating::People);
    /// Takes up an unfinished game at its last tick.
    explicit Session(const Replay& unfinished);

    void step(Inputs inputs, Events& events);
    void end();

    const Mode& mode() const { return m_mode; }
    const Replay& replay() const { return m_replay; }

private:
    void play(const Inputs& inputs, Events& events);

    Mode m_mode;
    Replay m_replay;
    std::array<Pilot, maxPlayers> m_pilots;
};

} // namespace game
