#pragma once

#include "game/campaign/bosses/boss.h"
#include "game/campaign/squad.h"

#include <span>

namespace game::campaign {

/// One line of a stage.
struct Cue {
    Wave wave = nullptr;
    double seconds = 0;     ///< Until the next cue.
    Gift gift = Gift::None; ///< Comes in a carrier along with the wave.
};

struct Stage {

    std::span<const Cue> cues;
    const Boss* boss = nullptr;
};

extern const Stage nightSky;
extern const Stage asteroidBelt;
extern const Stage minefield;
extern const Stage gravityWells;
extern const Stage convoyLanes;
extern const Stage motherShip;

inline constexpr std::array<const Stage*, stageCount> stages{&nightSky,     &asteroidBelt, &minefield,
                                                             &gravityWells, &convoyLanes,  &motherShip};

} // namespace game::campaign
