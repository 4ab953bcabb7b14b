#pragma once

#include "game/campaign/stage.h"
#include "game/campaign/tuning.h"
#include "game/campaign/tutor.h"

namespace game::campaign {

/// All that decides a campaign, in one version of the rules. A released one never changes. The next version
/// starts from the value of the last, and assigns what it does differently.
struct Ruleset {
    Tuning tuning;
    std::vector<Stage> stages; ///< The campaign's, and then the extra stage if there is one.
    std::vector<LessonTime> lessons;
};

// Each is built when it is first asked for.
namespace rules1 {
const Ruleset& ruleset();
}

namespace rules2 {
const Ruleset& ruleset();
}

inline constexpr std::array rulesets{rules1::ruleset, rules2::ruleset};

/// Versions count from 1.
inline const Ruleset& rulesetOf(int version)
{
    return rulesets.at(version - 1)();
}

} // namespace game::campaign
