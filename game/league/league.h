#pragma once

#include "game/league/statistics.h"
#include "game/run/result.h"

namespace game::league {

/// A match of rocket football: kick-offs, play, goals and their replays, until one side has five.
class League {
public:
    explicit League(const Setup& setup);

    void step(const Inputs& inputs, Events& events);
    /// Concedes to the CPU, or leaves a match between two people as it stands. A match that is won stays won.
    void end() { m_over = true; }
    Result result() const;
    bool decided() const;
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
    void enter(Phase phase);
    void lineUp();
    void countDown(Events& events);
    void play(const Inputs& inputs, Events& events);
    void celebrate(const Inputs& inputs, Events& events);

    int countdown() const;

    const Tuning* m_tuning;
    int m_people;
    Random m_random;
    World m_world;
    Statistics m_statistics;

    Inputs m_inputsBefore;
    Phase m_phase = Phase::Countdown;
    int m_phaseTicks = 0;
    int m_playTicks = 0;
    int m_rallyTicks = 0; ///< Since the last kick-off.
    int m_lastScorer = 0;
    bool m_started = false;
    bool m_over = false;
};

} // namespace game::league
