#pragma once

#include "game/league/ruleset.h"
#include "game/league/statistics.h"
#include "game/run/result.h"

namespace game::league {

/// Rocket football: kick-offs, play, goals and their replays, as a match, a drill or free play.
class League {
public:
    explicit League(const Setup& setup);

    void step(const Inputs& inputs, Events& events);
    /// Concedes to the CPU, or leaves a match between people as it stands. A match that is won stays won.
    void end() { m_over = true; }
    /// The score is that of the first seat's team. In a drill it is the attempts that were passed.
    Result result() const;
    bool decided() const { return m_decided; }
    /// Of the first seat's team: "shots", "saves" and "own-goals". A drill has "medal", which is a Grade.
    Numbers facts() const;
    Status status() const;
    std::uint32_t checksum() const;

    Phase phase() const { return m_phase; }
    int phaseTicks() const { return m_phaseTicks; }
    /// How much of the play before the last goal its slow motion shows.
    int replayedTicks() const;
    const World& world() const { return m_world; }
    World& world() { return m_world; }
    const Tuning& tuning() const { return *m_tuning; }

private:
    /// What the setup asks for. It never changes.
    struct Format {
        int goalsToWin = 0; ///< Or 0, with a clock and in training.
        int clockTicks = 0; ///< Or 0.
        bool training = false;
        bool betweenPeople = false;
        ChecksumScope checksumScope = ChecksumScope::Everything;
    };

    static Format formatOf(const Setup& setup);

    void enter(Phase phase);
    void lineUp();
    void countDown(Events& events);
    void play(const Inputs& inputs, Events& events);
    void score(int team, Events& events);
    void judgeAttempt(DrillProgress& drill, const Impacts& impacts, Events& events);
    void watchClock(Events& events);
    void celebrate(const Inputs& inputs, Events& events);
    void showReplay(bool skipPressed);
    void lineUpOrEnd();

    int countdown() const;
    bool hasMatchPoint(int team) const;

    const Tuning* m_tuning;
    Format m_format;
    LineUp m_lineUp;
    Random m_random;
    World m_world;
    Statistics m_statistics;
    std::optional<DrillProgress> m_drill;

    std::array<std::uint8_t, maxKarts> m_buttonsBefore{};
    Phase m_phase = Phase::Countdown;
    int m_ticks = 0;
    int m_phaseTicks = 0;
    int m_playTicks = 0;
    int m_rallyTicks = 0; ///< Since the last kick-off.
    Goal m_lastGoal;
    bool m_goldenGoal = false;
    bool m_decided = false;
    bool m_over = false;
};

} // namespace game::league
