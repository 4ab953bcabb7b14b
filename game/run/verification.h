#pragma once

#include "game/run/result.h"

namespace game {

/// What came of playing a replay's inputs, set against what the replay claims.
struct Verification {
    enum class Fault : std::uint8_t {
        None,
        Checksum,       ///< The game departs from the record within Replay::ticksPerChecksum of `tick`.
        GoesOnAfterEnd, ///< The game ended by itself at `tick`, but the record goes on.
        Result,         ///< The game agrees with the record up to `tick`, but ends otherwise.
    };

    Result computed;
    Fault fault = Fault::None; ///< The earliest one.
    int tick = 0;              ///< How many ticks are known to agree with the record.
};

} // namespace game
