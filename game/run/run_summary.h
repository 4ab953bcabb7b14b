#pragma once

#include "game/run/replay.h"

#include <vector>

namespace game {

// The limits of a run.
inline constexpr int maxNameLength = 40; ///< In UTF-16 units, as a text field counts.
inline constexpr int maxRunHours = 12;
inline constexpr int maxRunTicks = ticksIn(maxRunHours * 3600);

inline constexpr const char* replaySuffix = ".sbreplay";

/// The assists that were on at any tick of a run.
struct Assists {
    bool automaticFire = false;
    bool slowed = false;
    bool takenOver = false; ///< It began as a replay. Such a run is in no ranking, and earns nothing.

    bool any() const { return automaticFire || slowed; }
    friend bool operator==(Assists, Assists) = default;
};

/// All that is known of a stored run without reading its inputs. Its texts are UTF-8.
struct RunSummary {
    std::string path;
    std::string name;
    std::int64_t date = 0; ///< In milliseconds since 1970, UTC.
    Setup setup;
    Result result;
    int ticks = 0;
    Assists assists;
    bool endedByPlayer = false;
    Numbers facts; ///< Mode::facts() after the last tick. Runs in the first format have none.
    std::vector<std::string> seatNames;
    bool copy = false; ///< Another file holds the same run, and only that one counts.

    friend bool operator==(const RunSummary&, const RunSummary&) = default;
};

using RunSummaries = std::vector<RunSummary>;

/// As much of a summary as the replay alone can tell.
inline RunSummary summaryOf(const Replay& replay)
{
    return {.setup = replay.setup,
            .result = replay.result,
            .ticks = replay.ticks(),
            .endedByPlayer = replay.endedByPlayer};
}

} // namespace game
