// Stage 4. Wells drag the birds and bend every shot, the pigs' and the players' alike.

#include "game/campaign/rules2/stages/stages.h"

namespace game::campaign::rules2 {
namespace {

/// Three wells pass to the left and to the right, and wring the bombers' flowers into whirls.
void maelstrom(Squad& squad)
{
    for (int index = 0; index < 3; ++index) {
        const float side = index % 2 == 0 ? -1 : 1;
        squad.drop(well, index * 3.2, midField + side * 130);
        squad.post(bomber, index * 3.2 + 0.5, {midField - side * 120, 90});
        for (int follower = 0; follower < 8; ++follower) {
            squad.drop(drone, index * 3.2 + 1.2 + follower * 0.2, midField + side * 240, downward, side * 70);
        }
    }
}

constexpr auto waves = std::to_array<WaveCue>({
    {together<wellAmongPigs, droneCurtain>, 5},
    {together<scoutSweep, loneBomber>, 3, Gift::Weapon},
    {wellBeforeGunners, 6},
    {together<slingshot, droneSnake>, 5},
    {together<sniperNest, scoutPincer>, 4},
    {whirlpool, 6},
    {together<pigWedge, diverRipple>, 4},
    {twinWells, 6},
});

constexpr auto laterWaves = std::to_array<WaveCue>({
    {together<droneCurtain, gunnerPair>, 4, Gift::Weapon},
    {maelstrom, 12, Gift::None, WaveRole::SetPiece},
    {together<whirlpool, scoutLoop>, 6, Gift::Shield},
    {together<sniperNest, droneSnake>, 4},
    {together<bomberPair, scoutPincer>, 5},
    {droneCurtain, 2},
});

} // namespace

Stage gravityWells()
{
    return {waves, satellite(), laterWaves, astronomer(), droneFlight};
}

} // namespace game::campaign::rules2
