#pragma once

#include "game/core/input.h"
#include "game/core/ticks.h"
#include "game/run/result.h"
#include "game/run/setup.h"

#include <span>
#include <vector>

namespace game {

/// One player's inputs, with each stretch of equal ones stored once.
class InputTrack {
public:
    struct Stretch {
        Input input;
        int endTick = 0; ///< The first tick after it.

        friend bool operator==(const Stretch&, const Stretch&) = default;
    };

    void append(Input input, int ticks = 1);
    /// The input of a tick from 0 to ticks() - 1.
    Input at(int tick) const;
    int ticks() const { return m_stretches.empty() ? 0 : m_stretches.back().endTick; }
    std::span<const Stretch> stretches() const { return m_stretches; }

    friend bool operator==(const InputTrack&, const InputTrack&) = default;

private:
    std::vector<Stretch> m_stretches;
};

/// All that it takes to play a game again, and to check that it came out the same.
struct Replay {
    static constexpr int ticksPerChecksum = ticksPerSecond;

    Setup setup;
    std::array<InputTrack, maxSeats> tracks; ///< Of equal length, but empty for a seat that is not used.
    std::vector<std::uint32_t> checksums;    ///< Mode::checksum() after every ticksPerChecksum ticks.
    bool endedByPlayer = false;              ///< Mode::end() followed the last tick.
    Result result;

    int ticks() const { return tracks[0].ticks(); }
    Inputs inputsAt(int tick) const;

    friend bool operator==(const Replay&, const Replay&) = default;
};

} // namespace game
