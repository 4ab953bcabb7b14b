#pragma once

#include "game/core/input.h"

#include <array>
#include <cstdint>
#include <optional>

namespace game::campaign {

inline constexpr int maxBirds = 2;
inline constexpr int stageCount = 6;

enum class Phase : std::uint8_t { StageTitle, Waves, BossWarning, Boss, Tally };
enum class Weapon : std::uint8_t { Spread, Piercing, Homing };

/// What the first stage is teaching. The prompt goes once it is obeyed.
enum class Lesson : std::uint8_t { None, Move, Fire, Pickup, Focus, Bomb };

struct PlayerStatus {
    int lives = 0; ///< The present one included.
    int bombs = 0;
    Weapon weapon = Weapon::Spread;
    int weaponLevel = 1;
    bool shielded = false;
};

struct BossStatus {
    int phase = 0;    ///< From 0 to 2.
    float health = 1; ///< Of all three phases together, from 1 down to 0.
};

/// The account of the present stage. The bonuses are set in Phase::Tally.
struct Tally {
    int kills = 0;
    int nearMisses = 0;
    int bestChain = 0;
    int clearBonus = 0;
    int unharmedBonus = 0;
};

struct Status {
    Phase phase = Phase::StageTitle;
    int stage = 0; ///< From 0. In Daily, the stage whose sky is showing.
    int wave = 0;  ///< Daily's count of waves, from 1.
    int seconds = 0;
    int kills = 0;
    int nearMisses = 0;
    int multiplier = 1;
    float chainLeft = 0; ///< Of the time that the chain has to live, from 1 down to 0.
    Lesson lesson = Lesson::None;
    std::array<PlayerStatus, maxBirds> players;
    std::optional<BossStatus> boss;
    Tally tally;
};

} // namespace game::campaign
