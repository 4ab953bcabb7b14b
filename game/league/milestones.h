#pragma once

#include "game/league/status.h"
#include "game/run/progress.h"

namespace game::league {

/// Such as "drill-3-silver". Drills count from 1.
inline std::string gradeMilestone(int drill, Grade grade)
{
    constexpr std::array words{"tried", "bronze", "silver", "gold"};
    return "drill-" + std::to_string(drill) + "-" + words[static_cast<int>(grade)];
}

/// Nothing for a drill that was never played to its end.
inline std::optional<Grade> bestGrade(const Progress& progress, int drill)
{
    for (const Grade grade : {Grade::Gold, Grade::Silver, Grade::Bronze, Grade::None}) {
        if (progress.contains(gradeMilestone(drill, grade))) {
            return grade;
        }
    }
    return std::nullopt;
}

} // namespace game::league
