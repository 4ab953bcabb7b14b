#pragma once

#include "game/league/rivals.h"
#include "game/run/progress.h"
#include "game/run/result.h"
#include "game/run/setup.h"

#include <optional>
#include <vector>

namespace game::league {

// A season of a cup: the player and the eight rivals each meet once, and the top two play a final. Every
// match of the player's leaves a milestone with its score, and the season is worked out from those. So it is
// saved the moment a match ends, and no kill or deleted run can spoil it.

inline constexpr int cupCount = 3;
inline constexpr int driverCount = rivalCount + 1; ///< With the player.
inline constexpr int finalRound = rivalCount + 1;

/// From 1, or 0 outside a cup. These three change nothing on the pitch: they say which fixture a match is.
inline constexpr Option cupOption{.key = "cup", .highest = cupCount, .sinceRules = 2};
inline constexpr Option seasonOption{.key = "season", .highest = 99'999, .sinceRules = 2};
inline constexpr Option roundOption{.key = "round", .highest = finalRound, .sinceRules = 2};

/// One line of the table. Rival::None stands for the player.
struct TableRow {
    Rival driver = Rival::None;
    int wins = 0;
    int losses = 0;
    int goalsFor = 0;
    int goalsAgainst = 0;
};

class Season {
public:
    /// Cups and seasons count from 1.
    Season(int cup, int number, const Progress& progress);
    /// The one that is under way, or else the last that was played, or else the first.
    static Season latest(int cup, const Progress& progress);

    /// The best first.
    const std::vector<TableRow>& table() const { return m_table; }
    /// The round to play next, from 1. Nothing once the season is over.
    std::optional<int> nextRound() const;
    /// Nothing until the season is over.
    std::optional<Rival> champion() const { return m_champion; }
    /// The player's next match: of this season or, once that is over, of a new one. It has no seed.
    Setup nextMatch(int look) const;

private:
    struct Score {
        int first = 0;
        int second = 0;
    };

    std::optional<Score> playersScore(int round, const Progress& progress) const;
    Score simulated(int round, int first, int second) const;
    void enter(int first, int second, Score score);
    void playOthers(int round);
    void playFinal(const Progress& progress);
    int playersRivalIn(int round) const;

    int m_cup;
    int m_number;
    int m_roundsPlayed = 0;
    std::vector<TableRow> m_table;
    std::optional<Rival> m_champion;
};

std::string trophyMilestone(int cup);
/// Each cup opens with the trophy of the one before.
bool isCupOpen(int cup, const Progress& progress);
/// Adds the milestones of a match that has ended, if it was part of a cup.
void noteCupMatch(const Setup& setup, const Result& result, Progress& reached);

} // namespace game::league
