#pragma once

#include "game/campaign/boss.h"
#include "game/campaign/squad.h"

#include <span>

namespace game::campaign {

/// One line of a stage's script.
struct WaveCue {
    Wave wave = nullptr;
    double seconds = 0;     ///< Until the next cue.
    Gift gift = Gift::None; ///< Comes in a carrier along with the wave.
    WaveRole role = WaveRole::Ordinary;
};

struct Stage {
    std::span<const WaveCue> waves;
    std::optional<Boss> midBoss;
    std::span<const WaveCue> laterWaves; ///< After the mid-boss.
    Boss boss;
    Wave reinforcements = nullptr; ///< Sent whenever the birds have nearly emptied the sky.
};

} // namespace game::campaign
