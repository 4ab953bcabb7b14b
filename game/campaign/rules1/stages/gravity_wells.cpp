// Stage 4. Wells drag the birds and bend every shot, the pigs' and the players' alike.

#include "game/campaign/rules1/stages/stages.h"
#include "game/campaign/rules1/stages/waves.h"

namespace game::campaign::rules1 {

void wellAmongPigs(Squad& squad)
{
    squad.drop(well, 0, squad.between(200, 280));
    pigShower(squad);
}

void wellBeforeGunners(Squad& squad)
{
    squad.drop(well, 0, midField);
    for (const float x : {130.F, midField, 510.F}) {
        squad.post(gunner, 1.5, {x, 75});
    }
}

void whirlpool(Squad& squad)
{
    squad.drop(well, 0, squad.between(260, midField));
    squad.post(spinner, 1, {150, 100});
    squad.post(spinner, 1, {490, 100});
    for (int index = 0; index < 6; ++index) {
        squad.drop(smallRock, 2 + index * 0.5, squad.between(60, 580));
    }
}

void slingshot(Squad& squad)
{
    squad.drop(well, 0, 210);
    for (int index = 0; index < 12; ++index) {
        squad.drop(scout, 1.4 + index * 0.3, 105, downward, -90);
    }
}

void twinWells(Squad& squad)
{
    squad.drop(well, 0, 130);
    squad.drop(well, 1.5, 510);
    squad.post(spinner, 1, {midField, 110});
    squad.post(gunner, 2, {midField - 90, 70});
    squad.post(gunner, 2, {midField + 90, 70});
}

constexpr auto cues = std::to_array<WaveCue>({
    {wellAmongPigs, 6},
    {scoutSweep, 2, Gift::Weapon},
    {wellBeforeGunners, 7},
    {scoutPincer, 2},
    {slingshot, 5},
    {sniperNest, 4},
    {whirlpool, 7},
    {pigWedge, 5, Gift::Bomb},
    {twinWells, 5},
    {diverRipple, 4},
    {slingshot, 4},
    {gunnerPair, 5},
    {wellAmongPigs, 6, Gift::Weapon},
    // The peak
    {scoutLoop, 2},
    {whirlpool, 5},
    {scoutPincer, 3},
    {twinWells, 4},
    {sniperNest, 4},
    {wellBeforeGunners, 6},
    {scoutHook, 4, Gift::Life},
});

Stage gravityWells()
{
    return {.waves = cues, .boss = astronomer()};
}

} // namespace game::campaign::rules1
