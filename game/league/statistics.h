#pragma once

#include "game/core/checksum.h"
#include "game/core/event.h"
#include "game/league/status.h"
#include "game/league/world.h"

namespace game::league {

/// Counts goals, shots, saves and possession.
///
/// A shot is a touch that sends the ball on its way into the rival's goal, and a save is one that stops it
/// on its way into one's own. The ball belongs to whoever touched it last.
class Statistics {
public:
    /// Follows one tick of open play, and raises EventKind::Saved.
    void follow(const Ball& ball, const Impacts& impacts, const Tuning& tuning, Events& events);
    void countGoal(int side);

    int goals(int side) const { return m_counts[side].goals; }
    /// Fills in the counts, and leaves the kart's gauges to the caller.
    SideStatus status(int side) const;
    void addTo(Checksum& sum) const;

private:
    struct Counts {
        int goals = 0;
        int shots = 0;
        int saves = 0;
        int possessionTicks = 0;
    };

    /// What is known since the last kick-off.
    struct Rally {
        std::optional<int> owner;
        std::optional<int> likelyScorer;
        std::array<bool, teamCount> touching{}; ///< Who has a part in the touch that is not judged yet.
        int ticksToJudgement = 0;
    };

    void judgeTouch(const Ball& ball, const Tuning& tuning, Events& events);

    std::array<Counts, teamCount> m_counts;
    Rally m_rally;
};

} // namespace game::league
