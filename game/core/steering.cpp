#include "game/core/steering.h"

namespace game {

Vec2 flightStep(Input input, Vec2 from, float speed)
{
    constexpr float restingDistance = 5;

    if (input.move() != Vec2{} || !input.held(InputButton::Point)) {
        return limited(input.move(), 1) * speed;
    }
    const Vec2 way = input.pointer() - from;
    return length(way) > restingDistance ? limited(way, speed) : Vec2{};
}

} // namespace game
