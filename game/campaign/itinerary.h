#pragma once

#include "game/campaign/ruleset.h"

namespace game::campaign {

/// One stretch of a campaign: a title, a wave, a fight, a scene of the story or a tally.
struct Leg {
    Phase phase = Phase::StageTitle;
    int stage = 0;
    int ticks = 0;                ///< A fight lasts until it is won. For a mid-boss this is its entrance.
    const WaveCue* cue = nullptr; ///< With Phase::Waves.
};

/// All the legs of the game that a setup asks for, in order. The last is a tally.
std::vector<Leg> itineraryOf(const Ruleset& rules, const Setup& setup);

} // namespace game::campaign
