#pragma once

#include "game/campaign/options.h"
#include "game/run/progress.h"

// The names of a campaign's milestones. Stages count from 0 here, and from 1 in the names.

namespace game::campaign {

/// The extra stage has its milestone from the moment that it is opened.
inline std::string stageMilestone(int stage)
{
    return "reached-stage-" + std::to_string(stage + 1);
}

inline std::string midBossMilestone(int stage)
{
    return "reached-mid-boss-" + std::to_string(stage + 1);
}

inline std::string bossMilestone(int stage)
{
    return "reached-boss-" + std::to_string(stage + 1);
}

inline std::string phaseMilestone(BossPhaseId phase)
{
    return "reached-phase-" + std::to_string(static_cast<int>(phase));
}

inline std::string captureMilestone(BossPhaseId phase)
{
    return "captured-phase-" + std::to_string(static_cast<int>(phase));
}

/// For a route flown from its start to its end, with no retry.
inline std::string clearMilestone(Route route, BirdKind bird, Difficulty difficulty)
{
    return "cleared-route-" + std::to_string(static_cast<int>(route) + 1) + "-bird-" +
           std::to_string(static_cast<int>(bird) + 1) + "-level-" +
           std::to_string(static_cast<int>(difficulty) + 1);
}

/// Of the campaign's own stages.
inline int furthestStage(const Progress& progress)
{
    int stage = stageCount - 1;
    while (stage > 0 && !progress.contains(stageMilestone(stage))) {
        --stage;
    }
    return stage;
}

/// Boss Rush opens once all its bosses have been met, and the extra stage by a clear on Normal or above.
inline bool isOpen(Route route, const Progress& progress)
{
    return route == Route::Stages || progress.contains(route == Route::Extra ? stageMilestone(extraStage)
                                                                             : bossMilestone(stageCount - 1));
}

inline std::string lessonMilestone(Lesson lesson)
{
    return "learnt-lesson-" + std::to_string(static_cast<int>(lesson));
}

} // namespace game::campaign
