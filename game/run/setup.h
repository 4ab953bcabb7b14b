#pragma once

#include <array>
#include <cstdint>

namespace game {

// Replay files store these enums by number: append, and never reorder.

enum class ModeId : std::uint8_t { Classic, League, Campaign, Daily };
inline constexpr std::array allModes{ModeId::Classic, ModeId::League, ModeId::Campaign, ModeId::Daily};

/// Classic and Daily are always Normal, and League stops at Hard.
enum class Difficulty : std::uint8_t { Easy, Normal, Hard, Expert };

/// How a campaign was entered. Each way is ranked apart.
enum class Entry : std::uint8_t {
    Full,     ///< From the first stage.
    Practice, ///< One stage alone.
    Retry,    ///< From the stage of a defeat onward.
};

inline constexpr int stageCount = 6;

/// A rebalance adds a row to a mode's tuning table and raises this, so that stored runs still play.
inline constexpr int newestRules = 1;

/// All that decides a game, besides its inputs.
struct Setup {
    ModeId mode = ModeId::Classic;
    Difficulty difficulty = Difficulty::Normal;
    int players = 1; ///< People. In League the CPU drives the second kart when this is 1.
    Entry entry = Entry::Full;
    int firstStage = 0;
    std::uint32_t seed = 0;
    int rules = newestRules;

    friend constexpr bool operator==(const Setup&, const Setup&) = default;
};

} // namespace game
