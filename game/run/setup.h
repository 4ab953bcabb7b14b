#pragma once

#include "game/core/input.h"
#include "game/core/numbers.h"
#include "game/modes.h"

namespace game {

// Replay files store these enums by number: append, and never reorder.
enum class Difficulty : std::uint8_t { Easy, Normal, Hard, Expert };

inline constexpr std::array allDifficulties{Difficulty::Easy, Difficulty::Normal, Difficulty::Hard,
                                            Difficulty::Expert};

/// How a game with stages was entered. Each way is ranked apart.
enum class Entry : std::uint8_t {
    Full,     ///< From the first stage.
    Practice, ///< One stage alone.
    Retry,    ///< From the stage of a defeat onward.
};

/// A place at the controls, for a person or the computer. Each mode reads the fields that it knows.
struct Seat {
    int team = 0;
    int character = 0; ///< Which bird, or which driver.

    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 takes the implied 0 for a pointer.
    friend auto operator<=>(const Seat&, const Seat&) = default;
};

using Seats = std::array<Seat, maxSeats>;
inline constexpr Seats usualSeats{{{.team = 0}, {.team = 1}, {.team = 0}, {.team = 1}}};

/// A choice that only one mode has, such as an arena. Once it is released, its key and usual value stay.
struct Option {
    std::string_view key;
    int usual = 0; ///< For a setup that does not mention it.
    int lowest = 0;
    int highest = 0;
    int sinceRules = 1;
};

/// All that decides a game, besides its inputs.
struct Setup {
    ModeId mode = allModes.front();
    Difficulty difficulty = Difficulty::Normal;
    int players = 1; ///< People. They have the first seats, and the computer has any others.
    Entry entry = Entry::Full;
    int firstStage = 0;
    std::uint32_t seed = 0;
    int rules = newestRulesOf(mode); ///< From 1. Each mode counts its own.
    Seats seats = usualSeats;
    Numbers options; ///< Only those that differ from the usual, so that equal games have equal setups.

    int get(const Option& option) const
    {
        return static_cast<int>(numberIn(options, option.key, option.usual));
    }
    void set(const Option& option, int value)
    {
        options.erase(std::string(option.key));
        if (value != option.usual) {
            options.emplace(option.key, value);
        }
    }
    bool fromTheStart() const { return entry == Entry::Full && firstStage == 0; }

    // NOLINTNEXTLINE(modernize-use-nullptr)
    friend auto operator<=>(const Setup&, const Setup&) = default;
};

} // namespace game
