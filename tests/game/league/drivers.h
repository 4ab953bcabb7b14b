#pragma once

#include "game/league/cpu/cpu.h"

#include <functional>
#include <string>

/// Scripted players to measure the CPU against.
namespace game::league::trial {

using Player = std::function<Input(const League&)>;
/// Seats a fresh player for one match.
using Entrant = std::function<Player(const Setup& setup, int seat)>;

/// Left or right, by the sign of `way`. Within `slack` of zero, neither.
Input keysToward(float way, float slack = 0);

Entrant changedCpu(Difficulty difficulty, Rival rival, const std::function<void(Skill&)>& change);
Entrant cpu(Difficulty difficulty, Rival rival = Rival::None);
Entrant cpuWithoutFlips(Difficulty difficulty);
/// Plays as if it had no partner.
Entrant loneCpu(Difficulty difficulty);

/// The tactic of the game that inspired League: drive at where the ball will be in 5 ticks, and jump when it
/// is overhead.
Entrant chaser();

/// Never touches a key. The seed picks where it stands at each kick-off, from wall to wall.
Entrant parker();

enum class Device : std::uint8_t { Keyboard, Mouse };

/// Knows to get behind the ball, but sees it 0.3 s late, misplaces it, and acts only six times a second.
/// At a net it tries to stand under the ball.
Entrant novice(Device device);

/// Presses keys by the clock, from each kick-off, and never looks.
struct BlindScript {
    int forwardTicks = 0; ///< It drives forward, then back, and starts over. With neither, it stands.
    int backTicks = 0;
    int jumpPeriod = 0; ///< In ticks. 0 never jumps, and 1 holds the key.
    bool boosts = false;

    std::string name() const;
};

/// Every set of held keys, and rhythms of driving and jumping.
std::vector<BlindScript> blindScripts();
Entrant blind(const BlindScript& script);

} // namespace game::league::trial
