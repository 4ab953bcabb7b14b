// Stage 1. Its first half minute is laid out round the lessons in ruleset.cpp.

#include "game/campaign/rules1/stages/stages.h"
#include "game/campaign/rules1/stages/waves.h"

namespace game::campaign::rules1 {

void strayPigs(Squad& squad)
{
    squad.drop(pig, 0, 170);
    squad.drop(pig, 1.2, 450);
    squad.drop(pig, 2.4, 250);
}

void pigStairs(Squad& squad)
{
    for (int index = 0; index < 6; ++index) {
        squad.drop(pig, index * 0.55, 120 + index * 76);
    }
}

void loneGunner(Squad& squad)
{
    squad.post(gunner, 0, {squad.between(180, 260), 110});
    squad.drop(pig, 1, 430);
    squad.drop(pig, 1.6, 500);
}

void gunnerAndWings(Squad& squad)
{
    squad.post(gunner, 0, {midField, 95});
    scoutPincer(squad);
}

constexpr auto cues = std::to_array<WaveCue>({
    {strayPigs, 4},
    {pigStairs, 4},
    {strayPigs, 4, Gift::Weapon},
    {pigWedge, 4},
    {loneGunner, 4.5},
    {spinnerPair, 8},
    // The lessons are over.
    {scoutHook, 3, Gift::Bomb},
    {scoutHook, 3},
    {pigShower, 4},
    {scoutPincer, 4},
    {diverRipple, 5},
    {pigWedge, 5, Gift::Weapon},
    {gunnerPair, 3},
    {scoutSweep, 4},
    {scoutLoop, 3},
    {diverRipple, 4},
    {pigStairs, 5, Gift::Shield},
    // The peak
    {gunnerAndWings, 4},
    {pigShower, 2},
    {scoutSweep, 3},
    {gunnerLine, 3},
    {scoutLoop, 4},
});

Stage nightSky()
{
    return {.waves = cues, .boss = baron()};
}

} // namespace game::campaign::rules1
