// The rules of release 1.0.0. Stored runs depend on every number here: change none.

#include "game/daily/ruleset.h"

namespace game::daily {

const Ruleset& rules1()
{
    using campaign::Gift;
    static const Ruleset rules{.stages = campaign::rules1::ruleset().stages,
                               .twists = {{.tuning = campaign::rules1::ruleset().tuning}},
                               .gifts = {Gift::Weapon, Gift::Weapon, Gift::Shield, Gift::Weapon, Gift::Bomb},
                               .giftIntervalTicks = ticksIn(14),
                               .wavesPerSky = 8,
                               .wavesPerDifficulty = 32,
                               .wavesToDoublePace = 110,
                               .mostHaste = 1.4F};
    return rules;
}

} // namespace game::daily
