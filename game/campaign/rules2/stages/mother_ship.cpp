// Stage 6. Laser gates close as they come: slip through the gap, or shoot a pylon down.

#include "game/campaign/rules2/stages/stages.h"

namespace game::campaign::rules2 {
namespace {

/// The trench: gate after gate, with a turret beside each gap.
void trenchRun(Squad& squad)
{
    constexpr std::array gaps{320.F, 230.F, 350.F, 430.F, 310.F, 220.F};
    constexpr double secondsApart = 1.9;

    double time = 0;
    for (const float x : gaps) {
        gate(squad, time, x);
        squad.drop(turret, time + 0.9, x < midField ? x + 150 : x - 150);
        time += secondsApart;
    }
}

constexpr auto waves = std::to_array<WaveCue>({
    {together<loneGate, droneCurtain>, 3, Gift::Weapon},
    {together<turretAlley, loneBomber>, 5},
    {guardedGate, 4},
    {slalom, 7},
    {together<turretStairs, scoutSweep>, 5},
    {royalGuard, 5},
    {together<loneGate, droneSnake>, 4},
    {together<sniperNest, bomberPair>, 6},
});

constexpr auto laterWaves = std::to_array<WaveCue>({
    {together<droneCurtain, turretAlley>, 4, Gift::Weapon},
    {trenchRun, 13, Gift::None, WaveRole::SetPiece},
    {together<royalGuard, droneSnake>, 5, Gift::Shield},
    {together<guardedGate, gunnerPair>, 5},
    {together<bomberPair, scoutHook>, 5},
    {droneCurtain, 2},
});

} // namespace

Stage motherShip()
{
    return {waves, butler(), laterWaves, queen(), droneFlight};
}

} // namespace game::campaign::rules2
