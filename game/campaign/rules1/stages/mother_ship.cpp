// Stage 6. Laser gates close as they come: slip through the gap, or shoot a pylon down.

#include "game/campaign/rules1/stages/stages.h"
#include "game/campaign/rules1/stages/waves.h"

namespace game::campaign::rules1 {

void loneGate(Squad& squad)
{
    gate(squad, 0, squad.between(220, midField));
}

void slalom(Squad& squad)
{
    gate(squad, 0, 220);
    gate(squad, 2.3, 400);
    gate(squad, 4.6, 250);
}

void guardedGate(Squad& squad)
{
    const float x = squad.between(220, midField);
    gate(squad, 0, x);
    squad.drop(turret, 0.8, x - 70);
    squad.drop(turret, 1.3, x + 70);
}

void turretAlley(Squad& squad)
{
    for (int index = 0; index < 4; ++index) {
        squad.drop(turret, index * 0.9, index % 2 == 0 ? 110 : 530);
    }
}

void turretStairs(Squad& squad)
{
    for (int index = 0; index < 4; ++index) {
        squad.drop(turret, index * 0.8, 140 + index * 120);
    }
}

void royalGuard(Squad& squad)
{
    for (const float x : {200.F, 440.F}) {
        squad.drop(escort, 0, x);
        squad.post(spinner, 2.2, {x, 80});
    }
}

constexpr auto cues = std::to_array<WaveCue>({
    {loneGate, 3, Gift::Weapon},
    {turretAlley, 5},
    {guardedGate, 4},
    {scoutPincer, 3},
    {slalom, 4},
    {scoutSweep, 5},
    {turretStairs, 5},
    {pigWedge, 4, Gift::Shield},
    {royalGuard, 6},
    {loneGate, 2},
    {diverRipple, 4},
    {guardedGate, 3},
    {sniperNest, 5},
    {scoutLoop, 3},
    {pigShower, 5, Gift::Weapon},
    // The peak
    {slalom, 3},
    {gunnerPair, 5},
    {turretAlley, 4},
    {guardedGate, 4},
    {royalGuard, 5},
    {slalom, 3},
    {scoutHook, 5},
    {pigWedge, 4, Gift::Bomb},
});

Stage motherShip()
{
    return {.waves = cues, .boss = queen()};
}

} // namespace game::campaign::rules1
