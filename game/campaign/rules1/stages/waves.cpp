#include "game/campaign/rules1/stages/waves.h"

namespace game::campaign::rules1 {

void gate(Squad& squad, double time, float x)
{
    constexpr float openHalfWidth = 150;
    constexpr double leastSecondsApart = 1.8;

    if (squad.reserveGate(time, leastSecondsApart)) {
        for (const float side : sides) {
            squad.dropBeside(pylon, time, x, side * openHalfWidth);
        }
    }
}

void pigShower(Squad& squad)
{
    for (int index = 0; index < 9; ++index) {
        squad.drop(pig, index * 0.45, squad.between(60, 560));
    }
}

void pigWedge(Squad& squad)
{
    const float tip = squad.between(230, midField);
    for (int place = -3; place <= 3; ++place) {
        squad.drop(pig, std::abs(place) * 0.4, tip + place * 62);
    }
}

void scoutHook(Squad& squad)
{
    const float x = squad.between(90, 220);
    for (int index = 0; index < squad.pick(6, 7, 8, 9); ++index) {
        squad.drop(scout, index * 0.28, x, downward, -58);
    }
}

void scoutPincer(Squad& squad)
{
    for (int index = 0; index < squad.pick(4, 5, 6, 7); ++index) {
        squad.drop(scout, index * 0.34, 70, 80, -36);
        squad.drop(scout, index * 0.34, 570, 100, 36);
    }
}

void scoutLoop(Squad& squad)
{
    const float x = squad.between(130, 240);
    for (int index = 0; index < 7; ++index) {
        squad.drop(scout, index * 0.27, x, 65, -170);
    }
}

void scoutSweep(Squad& squad)
{
    const float y = squad.between(60, 110);
    for (int index = 0; index < squad.pick(6, 8, 9, 10); ++index) {
        squad.cross(scout, index * 0.28, y, 25, -20);
    }
}

void diverRipple(Squad& squad)
{
    const int count = squad.pick(3, 4, 5, 6);
    for (int index = 0; index < count; ++index) {
        squad.post(diver, index * 0.55,
                   {midField + fromMiddle(index, count) * 520 / count, squad.between(70, 110)});
    }
}

void gunnerPair(Squad& squad)
{
    const float offset = squad.between(100, 190);
    squad.post(gunner, 0, {midField - offset, 105});
    squad.post(gunner, 0.6, {midField + offset, 105});
}

void gunnerLine(Squad& squad)
{
    const int count = squad.pick(3, 4, 4, 5);
    for (int index = 0; index < count; ++index) {
        squad.post(gunner, index * 0.7, {midField + fromMiddle(index, count) * 120, 85.F + index % 2 * 45});
    }
}

void spinnerPair(Squad& squad)
{
    const float offset = squad.between(120, 170);
    squad.post(spinner, 0, {midField - offset, 130});
    squad.post(spinner, 0, {midField + offset, 130});
}

void sniperNest(Squad& squad)
{
    squad.post(sniper, 0, {squad.between(50, 110), 80});
    squad.post(sniper, 0.8, {squad.between(530, 590), 80});
}

} // namespace game::campaign::rules1
