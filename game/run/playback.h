#pragma once

#include "game/run/mode.h"
#include "game/run/replay.h"
#include "game/run/verification.h"

namespace game {

/// A recorded game being played again, in any order. It checks the record as it goes.
class Playback {
public:
    explicit Playback(Replay replay);

    /// Plays the next recorded tick, if there is one.
    void step(Events& events);
    /// Goes to the moment when `tick` ticks have been played. Quick within what has been played before.
    void seek(int tick);

    int tick() const { return m_tick; }
    bool atEnd() const { return m_tick == m_replay.ticks(); }
    const Mode& mode() const { return m_mode; }
    const Replay& replay() const { return m_replay; }
    /// Of all that has been played so far.
    Verification verification() const;
    bool differs() const { return m_fault != Verification::Fault::None; }

private:
    void applyEnding();
    void noteFault(Verification::Fault fault, int tick);

    Replay m_replay;
    Mode m_mode;
    int m_tick = 0;
    int m_ticksPerKeyframe;
    std::vector<Mode> m_keyframes;
    Verification::Fault m_fault = Verification::Fault::None;
    int m_faultTick = 0;
};

/// Plays a replay to its end.
Verification verify(Replay replay);

} // namespace game
