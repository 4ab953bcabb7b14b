// The extra stage. The prisms' light bounces off the sides of the sky, and comets leave their tails behind.

#include "game/campaign/rules2/stages/stages.h"

namespace game::campaign::rules2 {
namespace {

void prismPair(Squad& squad)
{
    const float offset = squad.between(170, 240);
    for (const float side : sides) {
        squad.post(prism, 0, {midField + side * offset, 110});
    }
}

void prismArch(Squad& squad)
{
    for (int place = -1; place <= 1; ++place) {
        squad.post(prism, std::abs(place) * 0.6, {midField + place * 190, 80.F + std::abs(place) * 50});
    }
}

void cometTrio(Squad& squad)
{
    for (int index = 0; index < 3; ++index) {
        squad.post(comet, index * 0.6, {60.F + index * 100, 60});
    }
}

/// Comets from both sides plait their tails, under a crown of prisms.
void starfall(Squad& squad)
{
    for (int index = 0; index < 12; ++index) {
        const float side = index % 2 == 0 ? -1 : 1;
        squad.post(comet, index * 0.75, {midField + side * (280 - index / 2 % 3 * 100), 60});
    }
    for (const float side : sides) {
        squad.post(prism, 4, {midField + side * 70, 90});
    }
}

constexpr auto waves = std::to_array<WaveCue>({
    {together<prismPair, droneCurtain>, 5, Gift::Weapon},
    {together<cometTrio, scoutSweep>, 4},
    {together<prismArch, rockFall>, 6},
    {together<cometTrio, droneSnake>, 4},
    {together<prismPair, mineString>, 5, Gift::Bomb},
    {together<slingshot, loneBomber>, 5},
    {together<prismPair, singleFile>, 5},
    {together<cometTrio, scoutPincer>, 4},
});

constexpr auto laterWaves = std::to_array<WaveCue>({
    {together<droneCurtain, prismPair>, 5, Gift::Weapon},
    {starfall, 12, Gift::None, WaveRole::SetPiece},
    {together<loneGate, prismPair>, 5, Gift::Shield},
    {together<bomberPair, cometTrio>, 5},
    {together<prismArch, droneSnake>, 5},
    {droneCurtain, 2},
});

} // namespace

Stage hallOfMirrors()
{
    return {waves, mirror(), laterWaves, greatBoar(), droneFlight};
}

} // namespace game::campaign::rules2
