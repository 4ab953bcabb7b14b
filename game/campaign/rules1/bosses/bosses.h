#pragma once

#include "game/campaign/boss.h"
#include "game/campaign/rules1/stages/waves.h"

namespace game::campaign::rules1 {

inline std::vector<BossPhase> threePhases(Behaviour first, Behaviour second, Behaviour third)
{
    return {{.act = first, .seconds = 30},
            {.act = second, .seconds = 30, .gift = Gift::Weapon},
            {.act = third, .seconds = 30}};
}

inline Strike blast(Vec2 at, float radius)
{
    return {.at = at, .reach = 0, .radius = radius, .burnTicks = ticksIn(0.3)};
}

Boss baron();
Boss crusher();
Boss sapper();
Boss astronomer();
Boss admiral();
Boss queen();

} // namespace game::campaign::rules1
