// Stage 5. Escorts shield the freighters: pierce them, flank them, or wait until they fire.

#include "game/campaign/rules2/stages/stages.h"

namespace game::campaign::rules2 {
namespace {

/// The treasure fleet: five columns in a wedge, with bombers bringing up the rear.
void treasureFleet(Squad& squad)
{
    for (int place = -2; place <= 2; ++place) {
        column(squad, std::abs(place) * 1.3, midField + place * 118);
    }
    for (const float side : sides) {
        squad.post(bomber, 6.5, {midField + side * 60, 80});
    }
}

constexpr auto waves = std::to_array<WaveCue>({
    {together<singleFile, droneCurtain>, 4, Gift::Weapon},
    {together<twinColumns, scoutSweep>, 6},
    {together<diverRipple, droneSnake>, 3},
    {shieldWall, 6},
    {together<crossingConvoy, scoutHook>, 6},
    {together<singleFile, sniperNest>, 5},
    {together<bomberPair, pigWedge>, 5},
    {together<twinColumns, scoutPincer>, 5},
});

constexpr auto laterWaves = std::to_array<WaveCue>({
    {together<droneCurtain, shieldWall>, 6, Gift::Weapon},
    {treasureFleet, 12, Gift::None, WaveRole::SetPiece},
    {together<armada, diverRipple>, 6, Gift::Bomb},
    {together<gunnerLine, droneSnake>, 4},
    {together<loneBomber, scoutLoop>, 4},
    {droneCurtain, 2},
});

} // namespace

Stage convoyLanes()
{
    return {waves, tug(), laterWaves, admiral(), droneFlight};
}

} // namespace game::campaign::rules2
