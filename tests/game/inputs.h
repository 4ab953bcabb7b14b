#pragma once

#include "game/core/event.h"
#include "game/core/input.h"

// Shorthand for the tests of the rules.

namespace game {

inline constexpr Input leftKey{.moveX = -Input::fullTilt};
inline constexpr Input rightKey{.moveX = Input::fullTilt};
inline constexpr Input upKey{.moveY = -Input::fullTilt};

inline Input holding(InputButton button, Input input = {})
{
    input.hold(button);
    return input;
}

inline Input pointingAt(Vec2 place)
{
    return holding(InputButton::Point, {.pointerX = static_cast<std::int16_t>(place.x),
                                        .pointerY = static_cast<std::int16_t>(place.y)});
}

inline int countOf(const Events& events, EventKind kind)
{
    return static_cast<int>(std::ranges::count(events, kind, &Event::kind));
}

/// Holds the first player's input for some ticks, and returns what happened.
template <typename Rules>
Events hold(Rules& rules, Input input, int ticks = 1)
{
    Events events;
    for (int tick = 0; tick < ticks; ++tick) {
        rules.step({input}, events);
    }
    return events;
}

} // namespace game
