#pragma once

#include "game/core/event.h"
#include "game/league/status.h"
#include "game/league/world.h"

namespace game::league {

/// Counts goals, shots, saves and possession.
///
/// A shot is a touch that sends the ball on its way into the other team's goal, and a save is one that stops
/// it on its way into one's own. An own goal was not going in until a defender touched it. The ball belongs
/// to the team that touched it last.
class Statistics {
public:
    void giveHeadStart(int team, int goals) { m_counts[team].goals = m_counts[team].headStart = goals; }
    /// Follows one tick of open play that began with `ballBefore`, and raises EventKind::Saved.
    void follow(const Ball& ballBefore, const World& world, const Impacts& impacts, const Tuning& tuning,
                Events& events);
    Goal countGoal(int team, const World& world, const Tuning& tuning);
    void startRally() { m_rally = {}; }

    int goals(int team) const { return m_counts[team].goals; }
    int goalsOfSeat(int seat) const { return m_goalsBySeat[seat]; }
    TeamStatus status(int team) const;
    void addCountsTo(Checksum& sum) const;
    void addRestTo(Checksum& sum) const;

private:
    struct Counts {
        int goals = 0;
        int shots = 0;
        int saves = 0;
        int possessionTicks = 0;
        int ownGoals = 0;
        int headStart = 0;
    };

    /// A team's part in the play since the last kick-off.
    struct Part {
        std::optional<int> lastSeat;   ///< Of those that touched the ball.
        bool touching = false;         ///< It has a part in the touch that is not judged yet.
        bool threatenedBefore = false; ///< The ball was going into its goal before its last touch.
        bool shotUnderWay = false;
    };

    struct Rally {
        std::optional<int> owner;
        std::optional<int> likelyScorer;
        std::array<Part, teamCount> parts;
        int ticksToJudgement = 0;
    };

    void judgeTouch(const Ball& ball, const Tuning& tuning, Events& events);

    std::array<Counts, teamCount> m_counts;
    std::array<int, maxKarts> m_goalsBySeat{};
    Rally m_rally;
};

} // namespace game::league
