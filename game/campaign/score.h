#pragma once

#include "game/campaign/status.h"
#include "game/campaign/tuning.h"
#include "game/core/checksum.h"

namespace game::campaign {

/// Points, the chain that multiplies them, and the account of a stage. Two players share one.
class Score {
public:
    explicit Score(const Tuning& tuning) : m_tuning(&tuning) {}

    /// Lets the chain run down by a tick.
    void step();
    // These five return the points won.
    int countKill(int basePoints);
    int countNearMiss();
    int countGem(int basePoints, int links);
    int countCapture(int basePoints);
    int award(int basePoints);

    /// Whether the score has earned a life that has not been claimed yet.
    bool claimLife();
    /// Keeps the chain alive without making it longer.
    void sustainChain();
    void countHit();

    void openStage();
    void closeStage(int stage);
    /// Pays for what is left at the end of the game.
    void cashIn(int lives, int bombs);

    std::int64_t points() const { return m_points; }
    int multiplier() const;
    /// Fills in the fields that concern the score.
    void report(Status& status) const;

    void addTo(Checksum& sum) const;

private:
    int link(int basePoints, int links);
    std::optional<std::int64_t> nextLifeScore() const;

    const Tuning* m_tuning;
    std::int64_t m_points = 0;
    int m_chain = 0;
    int m_chainTicksLeft = 0;
    int m_kills = 0;
    int m_nearMisses = 0;
    int m_livesEarned = 0;
    bool m_harmed = false;
    Tally m_tally;
};

} // namespace game::campaign
