// Stage 3. A mine's blast sets off its neighbours and wrecks the pigs beside it.

#include "game/campaign/rules1/stages/stages.h"
#include "game/campaign/rules1/stages/waves.h"

namespace game::campaign::rules1 {

void scatteredMines(Squad& squad)
{
    for (int index = 0; index < squad.pick(7, 9, 11, 13); ++index) {
        squad.drop(mine, index * 0.4, squad.between(40, 600));
    }
}

/// Close enough for one blast to run along the whole string.
void mineString(Squad& squad)
{
    for (int index = 0; index < 11; ++index) {
        squad.drop(mine, index * 0.3, 40 + index * 56);
    }
}

void mineArch(Squad& squad)
{
    const float middle = squad.between(220, midField);
    for (int place = -3; place <= 3; ++place) {
        squad.drop(mine, std::abs(place) * 0.5, middle + place * 52);
    }
    squad.post(gunner, 2.4, {middle - 60, 90});
    squad.post(gunner, 2.4, {middle + 60, 90});
}

void layerPass(Squad& squad)
{
    squad.cross(layer, 0, squad.between(65, 90));
}

void layerRelay(Squad& squad)
{
    squad.cross(layer, 0, 65);
    squad.cross(layer, 1.6, 125);
}

constexpr auto cues = std::to_array<WaveCue>({
    {scatteredMines, 5},
    {mineString, 5, Gift::Weapon},
    {layerPass, 2},
    {scoutHook, 4},
    {sniperNest, 4},
    {mineArch, 5},
    {scoutLoop, 3},
    {pigWedge, 5, Gift::Shield},
    {layerRelay, 4},
    {scoutPincer, 4},
    {scatteredMines, 3},
    {diverRipple, 5},
    {mineString, 3},
    {spinnerPair, 4},
    {scoutHook, 3},
    {pigShower, 5, Gift::Weapon},
    // The peak
    {layerRelay, 3},
    {sniperNest, 4},
    {mineArch, 5},
    {scoutLoop, 3},
    {mineString, 3},
    {gunnerLine, 5},
    {scoutSweep, 4, Gift::Bomb},
});

Stage minefield()
{
    return {.waves = cues, .boss = sapper()};
}

} // namespace game::campaign::rules1
