#pragma once

#include "game/campaign/status.h"
#include "game/run/progress.h"

namespace game::campaign {

/// Stages count from 0 here, and from 1 in the name.
inline std::string stageMilestone(int stage)
{
    return "reached-stage-" + std::to_string(stage + 1);
}

inline int furthestStage(const Progress& progress)
{
    int stage = stageCount - 1;
    while (stage > 0 && !progress.contains(stageMilestone(stage))) {
        --stage;
    }
    return stage;
}

} // namespace game::campaign
