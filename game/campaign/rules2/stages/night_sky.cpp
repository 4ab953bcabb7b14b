// Stage 1. Its first waves are laid out round the lessons in ruleset.cpp.

#include "game/campaign/rules2/stages/stages.h"

namespace game::campaign::rules2 {
namespace {

/// The Baron's flying circus: two streams loop through each other, and bombers take the middle of the ring.
void flyingCircus(Squad& squad)
{
    for (int index = 0; index < 20; ++index) {
        squad.drop(drone, index * 0.3, 170, downward, -105);
        squad.drop(drone, index * 0.3 + 0.15, 470, downward, 105);
    }
    squad.post(bomber, 1.5, {midField, 90});
    for (const float side : sides) {
        squad.post(bomber, 5.5, {midField + side * 190, 110});
    }
}

constexpr auto waves = std::to_array<WaveCue>({
    {strayPigs, 4, Gift::None, WaveRole::Calm},
    {pigStairs, 4, Gift::None, WaveRole::Calm},
    {strayPigs, 4, Gift::Weapon, WaveRole::Calm},
    {pigWedge, 4, Gift::None, WaveRole::Calm},
    {loneGunner, 4.5, Gift::None, WaveRole::Calm},
    {spinnerPair, 6.5, Gift::None, WaveRole::Calm},
    // Something slow to fly close to, and then a sky worth turning into gold.
    {together<loneBomber, pigShower>, 6, Gift::Bomb, WaveRole::Calm},
    {bomberPair, 6},
    {droneSnake, 3},
    {together<scoutPincer, gunnerPair>, 4},
});

constexpr auto laterWaves = std::to_array<WaveCue>({
    {together<droneCurtain, pigWedge>, 4},
    {together<diverRipple, scoutHook>, 4, Gift::Shield},
    {flyingCircus, 11, Gift::None, WaveRole::SetPiece},
    {together<gunnerLine, scoutSweep>, 5, Gift::Weapon},
    {together<loneBomber, scoutLoop>, 4},
    {droneCurtain, 2},
});

} // namespace

Stage nightSky()
{
    return {waves, balloonist(), laterWaves, baron(), droneFlight};
}

} // namespace game::campaign::rules2
