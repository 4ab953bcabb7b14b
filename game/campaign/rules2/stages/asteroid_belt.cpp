// Stage 2. Rocks split when they are shot, so it matters where one breaks them.

#include "game/campaign/rules2/stages/stages.h"

namespace game::campaign::rules2 {
namespace {

/// A canyon of rock winds down the sky. A bird can follow it, or blast a way of its own.
void canyon(Squad& squad)
{
    constexpr int rows = 11;
    constexpr float halfGap = 95;

    for (int row = 0; row < rows; ++row) {
        const float middle = midField + 130 * direction(row * 38.F).y;
        for (const float side : sides) {
            for (const float depth : {0.F, 75.F}) {
                squad.drop(largeRock, row * 0.85, middle + side * (halfGap + depth));
            }
        }
        if (row % 4 == 2) {
            squad.post(gunner, row * 0.85, {middle, 70});
        }
    }
}

constexpr auto waves = std::to_array<WaveCue>({
    {together<rockFall, droneCurtain>, 4},
    {together<rockSlide, scoutHook>, 4, Gift::Weapon},
    {loneBomber, 3},
    {rockWall, 4},
    {gunnersBehindRocks, 6},
    {together<meteorShower, droneSnake>, 5},
    {together<rockFall, diverRipple>, 4},
    {together<spinnerPair, pigWedge>, 5},
    {together<rockSlide, scoutPincer>, 4},
});

constexpr auto laterWaves = std::to_array<WaveCue>({
    {together<droneCurtain, rockFall>, 4, Gift::Weapon},
    {together<bomberPair, meteorShower>, 6},
    {canyon, 12, Gift::None, WaveRole::SetPiece},
    {together<gunnersBehindRocks, scoutSweep>, 5, Gift::Shield},
    {together<meteorShower, loneBomber>, 5},
    {together<diverRipple, droneCurtain>, 2},
});

} // namespace

Stage asteroidBelt()
{
    return {waves, prospector(), laterWaves, crusher(), droneFlight};
}

} // namespace game::campaign::rules2
