// Stage 5. Escorts shield the freighters: pierce them, flank them, or wait until they fire.

#include "game/campaign/rules1/stages/stages.h"
#include "game/campaign/rules1/stages/waves.h"

namespace game::campaign::rules1 {

void column(Squad& squad, double time, float x)
{
    squad.drop(escort, time, x);
    squad.drop(freighter, time + 1.1, x);
    squad.drop(freighter, time + 2.3, x);
}

void singleFile(Squad& squad)
{
    column(squad, 0, squad.between(160, midField));
}

void twinColumns(Squad& squad)
{
    column(squad, 0, 190);
    column(squad, 1.5, 450);
}

void shieldWall(Squad& squad)
{
    for (int place = -2; place <= 2; ++place) {
        squad.drop(escort, std::abs(place) * 0.3, midField + place * 84);
    }
    squad.post(gunner, 2.6, {midField - 84, 70});
    squad.post(gunner, 2.6, {midField + 84, 70});
}

void crossingConvoy(Squad& squad)
{
    for (int index = 0; index < 3; ++index) {
        squad.cross(freighter, index * 1.7, 75, 4);
        squad.cross(escort, index * 1.7, 135, 4);
    }
}

void armada(Squad& squad)
{
    column(squad, 0, midField);
    for (const float x : {midField - 110, midField + 110}) {
        squad.drop(escort, 0.8, x);
        squad.drop(freighter, 1.9, x);
    }
}

constexpr auto cues = std::to_array<WaveCue>({
    {singleFile, 5, Gift::Weapon},
    {scoutSweep, 3},
    {twinColumns, 8},
    {diverRipple, 3},
    {shieldWall, 8},
    {pigWedge, 4, Gift::Shield},
    {crossingConvoy, 6},
    {scoutHook, 4},
    {singleFile, 3},
    {sniperNest, 5},
    {twinColumns, 5},
    {scoutPincer, 4},
    {pigShower, 5, Gift::Weapon},
    // The peak
    {shieldWall, 6},
    {crossingConvoy, 5},
    {diverRipple, 4},
    {armada, 7},
    {scoutLoop, 4, Gift::Bomb},
});

Stage convoyLanes()
{
    return {.waves = cues, .boss = admiral()};
}

} // namespace game::campaign::rules1
