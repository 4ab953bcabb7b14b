#pragma once

#include "game/run/rollback_events.h"
#include "game/run/rollback_smoothing.h"
#include "game/run/session.h"

#include <bitset>
#include <deque>

namespace game {

/// All that one computer tells the other about their game. Each one stands alone, so any may be lost,
/// repeated or late.
struct Report {
    int firstTick = 0;
    std::vector<Inputs> inputs; ///< Of the sender's seats, from the first tick that may not have arrived.
    int ticksReceived = 0;
    int ticksConfirmed = 0;
    std::uint32_t checksum = 0; ///< Of the game after ticksConfirmed.
    int pauses = 0;             ///< Counts both pausing and resuming, so it is odd during a pause.
    bool ending = false;        ///< A player has ended the game, and no more inputs will follow.

    int ticks() const { return firstTick + static_cast<int>(inputs.size()); }
    friend bool operator==(const Report&, const Report&) = default;
};

using SeatSet = std::bitset<maxSeats>;

/// One computer's half of a game that is played on two.
///
/// A tick is confirmed once the inputs of both are known, and only such ticks reach the session. What is
/// shown runs ahead on a copy, guessing that the other side holds what it last held, and is played again
/// from the confirmed game at every tick.
class Rollback {
public:
    /// How far the picture runs ahead before it waits.
    static constexpr int mostTicksAhead = ticksIn(0.5);
    static constexpr int mostTicksInReport = 2 * mostTicksAhead;

    /// This computer gives the inputs of the `own` seats, the computer's players among them.
    Rollback(const Setup& setup, SeatSet own);

    /// Plays a tick with this computer's people's inputs, by seat, unless it has to wait.
    void step(Inputs inputs, Events& events);
    /// Takes in what has been received, without playing a tick.
    void catchUp(Events& events);
    void setPaused(bool paused);
    /// Both sides end at the last tick that both have played. That takes a round trip.
    void end() { m_ending = true; }

    Report report() const;
    /// Ignores a report that an honest partner could not have sent.
    void receive(const Report& report);

    const Session& session() const { return m_session; }
    /// Those of the ticks that the last step() or catchUp() confirmed.
    const Events& confirmedEvents() const { return m_confirmedEvents; }
    const Mode& shown() const { return m_shown; }
    int shownTick() const { return m_shownTick; }
    int ticks() const { return confirmedTicks() + static_cast<int>(m_ownInputs.size()); }
    bool paused() const { return m_pauses % 2 == 1; }
    bool ending() const { return m_ending; }
    /// The two computers have come to different games. Nothing more is played.
    bool diverged() const { return m_diverged; }
    /// The speed, near 1, at which this computer's clock should run to keep level with the other's.
    double pace() const;

private:
    int confirmedTicks() const { return m_session.replay().ticks(); }
    int ticksReceived() const { return confirmedTicks() + static_cast<int>(m_theirInputs.size()); }
    bool over() const { return m_session.replay().result.over(); }
    bool canPlay() const;
    bool isPlausible(const Report& report) const;
    Inputs inputsAt(int tick) const;
    void confirm(Events& events);
    void compareChecksums();
    /// Returns the tick at which it met a big moment, which must not be shown yet.
    std::optional<int> predictUpTo(int lastTick, Events& events);

    const ModeDescription& m_description;
    SeatSet m_own;
    Session m_session;
    Events m_confirmedEvents;
    std::array<Pilot, maxSeats> m_pilots;

    std::deque<Inputs> m_ownInputs;   ///< This side's, from the first tick that is not confirmed.
    std::deque<Inputs> m_theirInputs; ///< Likewise.
    Inputs m_theirNewestInputs;
    std::deque<std::uint32_t> m_checksums; ///< Of the last confirmed ticks, the newest first.
    Report m_theirReport;                  ///< The furthest that the other side is known to have come.
    std::optional<Report> m_finalReport;   ///< From before Session::end(), which may play further ticks.
    int m_pauses = 0;
    bool m_ending = false;
    bool m_diverged = false;
    double m_ticksAheadOfOther = 0; ///< Averaged.

    Mode m_shown;
    int m_shownTick = 0;
    RollbackEvents m_events;
    RollbackSmoothing m_smoothing;
};

} // namespace game
