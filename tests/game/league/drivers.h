#pragma once

#include "game/league/cpu.h"

#include <functional>

/// Scripted players to measure the CPU against.
namespace game::league::trial {

using Driver = std::function<Input(const League&)>;
/// Seats a fresh driver for one match.
using Entrant = std::function<Driver(int side, std::uint32_t seed)>;

/// Left or right, by the sign of `way`. Within `slack` of zero, neither.
Input keysToward(float way, float slack = 0);

Entrant cpu(Difficulty difficulty);

/// The tactic of the game that inspired League: drive at where the ball will be in 5 ticks, and jump when it
/// is overhead.
Entrant chaser();

/// Never touches a key. The seed picks where it stands at each kick-off, from wall to wall.
Entrant parker();

enum class Device : std::uint8_t { Keyboard, Mouse };

/// Knows to get behind the ball, but sees it 0.3 s late, misplaces it, and acts only six times a second.
Entrant novice(Device device);

} // namespace game::league::trial
