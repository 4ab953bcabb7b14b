#pragma once

#include "game/league/status.h"
#include "game/run/progress.h"

namespace game::league {

/// Such as "drill-3-silver". Drills count from 1.
inline std::string medalMilestone(int drill, Medal medal)
{
    constexpr std::array words{"tried", "bronze", "silver", "gold"};
    return "drill-" + std::to_string(drill) + "-" + words[static_cast<int>(medal)];
}

/// Nothing for a drill that was never played to its end.
inline std::optional<Medal> bestMedal(const Progress& progress, int drill)
{
    for (const Medal medal : {Medal::Gold, Medal::Silver, Medal::Bronze, Medal::None}) {
        if (progress.contains(medalMilestone(drill, medal))) {
            return medal;
        }
    }
    return std::nullopt;
}

} // namespace game::league
