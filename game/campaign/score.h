#pragma once

#include "game/campaign/status.h"
#include "game/campaign/tuning.h"

namespace game::campaign {

/// Points, the chain that multiplies them, and the account of a stage. Two players share one.
class Score {
public:
    explicit Score(const Tuning& tuning) : m_tuning(&tuning) {}

    /// Lets the chain run down by a tick.
    void step();
    /// Returns the points won.
    int countKill(int basePoints);
    /// Returns the points won.
    int countNearMiss();
    /// Returns the points won.
    int award(int basePoints);
    /// Keeps the chain alive without making it longer.
    void sustainChain();
    void countHit();

    void openStage();
    void closeStage(int stage);

    std::int64_t points() const { return m_points; }
    int multiplier() const;
    /// Fills in the fields that concern the score.
    void report(Status& status) const;

private:
    int link(int basePoints);

    const Tuning* m_tuning;
    std::int64_t m_points = 0;
    int m_chain = 0;
    int m_chainTicksLeft = 0;
    int m_kills = 0;
    int m_nearMisses = 0;
    bool m_harmed = false;
    Tally m_tally;
};

} // namespace game::campaign
