#pragma once

#include "game/run/mode.h"
#include "game/run/replay.h"

#include <optional>

namespace game {

/// A game being played: it seats the computer where no person sits, and records every tick.
class Session {
public:
    /// Which seats the computer plays.
    enum class Pilots : std::uint8_t {
        InEmptySeats,
        InAllSeats, ///< A demo.
        None,       ///< The caller gives the inputs of every seat, the computer's too.
    };

    explicit Session(const Setup& setup, Pilots pilots = Pilots::InEmptySeats);
    /// Takes up an unfinished game at its last tick, unless its inputs no longer give the game that was
    /// recorded.
    static std::optional<Session> resume(const Replay& unfinished);
    /// The game as it was after the first `ticks` of a replay, to be played on.
    static Session takeOver(const Replay& replay, int ticks);

    void step(Inputs inputs, Events& events);
    /// Ends the game at a player's wish. One that is decided plays its ceremony out instead, so that a win
    /// stands.
    void end(Events& events);

    const Mode& mode() const { return m_mode; }
    const Replay& replay() const { return m_replay; }

private:
    void play(const Inputs& inputs, Events& events);

    Mode m_mode;
    Replay m_replay;
    int m_seats;
    std::array<Pilot, maxSeats> m_pilots;
};

} // namespace game
