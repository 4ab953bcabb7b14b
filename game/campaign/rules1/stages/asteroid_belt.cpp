// Stage 2. Rocks split when they are shot, so it matters where one breaks them.

#include "game/campaign/rules1/stages/stages.h"
#include "game/campaign/rules1/stages/waves.h"

namespace game::campaign::rules1 {

void rockFall(Squad& squad)
{
    for (int index = 0; index < 6; ++index) {
        const float x = squad.between(60, 580);
        squad.drop(largeRock, index * 0.75, x, downward + squad.between(-12, 12));
    }
}

void rockWall(Squad& squad)
{
    for (int index = 0; index < 8; ++index) {
        squad.drop(largeRock, squad.between(0, 0.5F), 40 + index * 80);
    }
}

void rockSlide(Squad& squad)
{
    for (int index = 0; index < 7; ++index) {
        squad.drop(largeRock, index * 0.65, squad.between(-20, 300), 58);
    }
}

void meteorShower(Squad& squad)
{
    for (int index = 0; index < squad.pick(16, 24, 30, 36); ++index) {
        const double time = squad.between(0, 4);
        squad.drop(smallRock, time, squad.between(-80, 520), 70);
    }
}

void gunnersBehindRocks(Squad& squad)
{
    for (const float x : {160.F, midField, 480.F}) {
        squad.drop(largeRock, 0, x);
        squad.drop(largeRock, 1.2, x);
        squad.post(gunner, 2.2, {x, 75});
    }
}

constexpr auto cues = std::to_array<WaveCue>({
    {rockFall, 5},
    {pigShower, 3},
    {rockSlide, 5, Gift::Weapon},
    {scoutHook, 3},
    {rockWall, 6},
    {gunnersBehindRocks, 7},
    {pigWedge, 5, Gift::Bomb},
    {meteorShower, 4},
    {diverRipple, 3},
    {rockFall, 3},
    {scoutPincer, 4},
    {rockSlide, 3},
    {spinnerPair, 7},
    {pigShower, 5, Gift::Weapon},
    // The peak
    {rockWall, 4},
    {scoutSweep, 3},
    {gunnersBehindRocks, 5},
    {meteorShower, 3},
    {rockSlide, 3},
    {diverRipple, 4},
    {rockFall, 5, Gift::Life},
});

Stage asteroidBelt()
{
    return {.waves = cues, .boss = crusher()};
}

} // namespace game::campaign::rules1
