#include "game/league/ruleset.h"

#include "game/league/options.h"
#include "game/league/rules/rules_2.h"
#include "game/league/rules/rules_2_drills.h"

namespace game::league {

std::span<const Ruleset> rulesets()
{
    static constexpr std::array all{
        Ruleset{.arenas = rules1::arenas, .checksumScope = ChecksumScope::MotionAndCounts},
        Ruleset{.arenas = rules2::arenas, .drills = rules2::drills, .freeSeating = true},
    };
    return all;
}

const Ruleset& rulesetOf(const Setup& setup)
{
    return rulesets()[setup.rules - 1];
}

const Drill* drillOf(const Setup& setup)
{
    const int number = setup.get(drillOption);
    return number == 0 ? nullptr : &rulesetOf(setup).drills[number - 1];
}

const Tuning& tuningOf(const Setup& setup)
{
    const Drill* drill = drillOf(setup);
    return rulesetOf(setup).arenas[drill ? static_cast<int>(drill->arena) : setup.get(arenaOption)];
}

} // namespace game::league
