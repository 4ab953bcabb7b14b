#pragma once

#include <cstdint>

namespace game {

// Replay files store this enum by number: append, and never reorder.
enum class Outcome : std::uint8_t {
    Undecided,
    FinalScore, ///< Over with no winner: a lost bird, or a drawn match.
    PlayerWins, ///< A person won the match or finished the campaign.
    CpuWins,
};

struct Result {
    Outcome outcome = Outcome::Undecided;
    std::int64_t score = 0;      ///< Points, or the first kart's goals.
    std::int64_t rivalScore = 0; ///< The second kart's goals.

    constexpr bool over() const { return outcome != Outcome::Undecided; }
    friend constexpr bool operator==(const Result&, const Result&) = default;
};

} // namespace game
