// Stage 3. A mine's blast sets off its neighbours and wrecks the pigs beside it.

#include "game/campaign/rules2/stages/stages.h"

namespace game::campaign::rules2 {
namespace {

/// One fuse of mines zigzags down the whole sky, past the turrets that ride between its bends.
void longFuse(Squad& squad)
{
    constexpr int minesPerLeg = 10;
    constexpr double secondsApart = 0.24;

    for (int index = 0; index < 4 * minesPerLeg; ++index) {
        const int leg = index / minesPerLeg;
        const int step = leg % 2 == 0 ? index % minesPerLeg : minesPerLeg - index % minesPerLeg;
        squad.drop(mine, index * secondsApart, 70 + step * 50);
        if (index % 5 == 2) {
            squad.drop(turret, index * secondsApart + 0.8, 70 + step * 50);
        }
    }
}

constexpr auto waves = std::to_array<WaveCue>({
    {together<scatteredMines, droneCurtain>, 4},
    {together<mineString, loneBomber>, 5, Gift::Weapon},
    {together<layerPass, scoutHook>, 4},
    {together<sniperNest, droneSnake>, 4},
    {mineArch, 5},
    {together<layerRelay, scoutLoop>, 4},
    {together<scatteredMines, diverRipple>, 4},
    {together<mineString, spinnerPair>, 5},
    {together<pigWedge, scoutPincer>, 4},
});

constexpr auto laterWaves = std::to_array<WaveCue>({
    {together<droneCurtain, layerRelay>, 4, Gift::Weapon},
    {longFuse, 13, Gift::None, WaveRole::SetPiece},
    {together<mineArch, sniperNest>, 5, Gift::Bomb},
    {together<bomberPair, scoutLoop>, 5},
    {together<gunnerLine, droneSnake>, 4},
    {together<scoutSweep, droneCurtain>, 2},
});

} // namespace

Stage minefield()
{
    return {waves, grenadier(), laterWaves, sapper(), droneFlight};
}

} // namespace game::campaign::rules2
