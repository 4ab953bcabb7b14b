#pragma once

#include "game/run/medal.h"
#include "game/run/mode.h"
#include "game/run/progress.h"
#include "game/run/run_summary.h"

#include <span>

namespace game {

/// How the runs of a mode are compared.
enum class Ranking : std::uint8_t {
    ByScore,
    /// By score, among the runs on one seed. The day gives the seed, and the best run flies as a ghost.
    BySeed,
    /// By a record of wins and losses. Ending a match concedes it, and restarting it does not.
    ByWins,
};

/// Points at the position, inside a game, of something that the players move.
struct Body {
    Vec2* at = nullptr;
    Vec2* before = nullptr; ///< A tick ago, if the game keeps that.
};

/// A choice that the command line can make, as in `--arena 2`.
struct Flag {
    std::string_view name;
    int count = 0; ///< Players count from 1 up to this, and `choose` from 0.
    void (*choose)(Setup& setup, int index) = nullptr;
};

/// All that shared code knows of a mode's rules. It asks this, and never tests which mode it has.
class ModeDescription {
public:
    virtual ~ModeDescription() = default;

    /// Its name on the command line and in the settings file.
    virtual const char* word() const = 0;
    virtual int newestRules() const = 0;
    virtual Ranking ranking() const { return Ranking::ByScore; }
    virtual bool allowsAutomaticFire() const { return true; }

    // Setups
    virtual std::span<const Option> options() const { return {}; }
    virtual std::span<const Flag> flags() const { return {}; }
    /// The teams, unless the players choose their own.
    virtual Seats seatsFor(const Setup& /*setup*/) const { return usualSeats; }
    /// What a first-time player is offered, and what the computer shows in a demo.
    virtual Difficulty firstDifficulty() const { return Difficulty::Normal; }
    virtual Difficulty demoDifficulty() const { return Difficulty::Normal; }
    /// Whether a game can start like this. isValid() has checked the version and the ranges of the options.
    virtual bool allows(const Setup& setup) const { return isPlain(setup); }
    virtual int seatCount(const Setup& setup) const { return setup.players; }
    /// The setup with every choice that rankings ignore put back to its default. categoryOf() clears the
    /// seed.
    virtual Setup rankedAs(Setup setup) const { return setup; }
    /// Whether its first result stands, as in a round of a cup. Such a game cannot be started over.
    virtual bool isPlayedOnce(const Setup& /*setup*/) const { return false; }
    /// The setup for Restart or Play Again after `last`, which may be unfinished.
    virtual Setup sequelOf(Setup setup, const Mode& /*last*/, const Progress& /*progress*/) const
    {
        return setup;
    }
    /// The setup for the second choice on a results page, such as Retry Stage or Next Drill.
    virtual Setup onwardFrom(Setup setup, const Mode& /*last*/) const { return setup; }

    // Games
    virtual Mode start(const Setup& setup) const = 0;
    virtual Pilot pilot(const Setup& setup, int seat) const = 0;
    /// Adds the milestones that a tick with these events has reached.
    virtual void noteProgress(const Setup& /*setup*/, const Mode& /*game*/, const Events& /*events*/,
                              Progress& /*reached*/) const
    {
    }

    virtual std::span<const MedalRule> medals() const { return {}; }

    // Results
    virtual bool canEndAs(const Result& result) const
    {
        return result.rivalScore == 0 && result.outcome <= Outcome::FinalScore;
    }
    /// A run that ended before there was any play takes no place in a ranking.
    virtual bool hadPlay(const RunSummary& run) const { return run.result.score > 0; }

    // Over a network
    /// The ways to seat the setup's people, of whom the first `hostPlayers` share one computer. The first is
    /// the usual one, and those that are not valid are passed over. A mode with none is not played online.
    virtual std::vector<Setup> lineUps(const Setup& /*setup*/, int /*hostPlayers*/) const { return {}; }
    /// What must never be shown and then taken back. The picture waits for such a tick to be confirmed.
    virtual bool isBigMoment(EventKind /*kind*/) const { return false; }
    /// Makes the players invulnerable in a predicted game, so that the picture seldom waits for a big moment.
    virtual void spareThePlayers(Mode& /*guess*/) const {}
    /// In a fixed order. They are moved in a copy that is only shown, to smooth a correction.
    virtual std::vector<Body> bodies(Mode& /*game*/) const { return {}; }

protected:
    /// One person, on Normal, from the start.
    static bool isPlain(const Setup& setup);
};

/// Whether this release has the mode, its version of the rules, and all the options that the setup names.
bool isKnown(const Setup& setup);
bool isValid(const Setup& setup);

/// A setup with those of the chosen flags that its mode has. Their numbers count from 1, and are in range.
Setup withFlags(Setup setup, const Numbers& chosen);
/// The milestones and medals that a tick has reached, and that are not among the `known` ones.
Progress newMilestones(const Progress& known, const Setup& setup, const Mode& game, const Events& events);

// Shorthand for asking a setup's mode.
inline Mode startGame(const Setup& setup)
{
    return describe(setup.mode).start(setup);
}
inline int seatCountOf(const Setup& setup)
{
    return describe(setup.mode).seatCount(setup);
}
inline bool playsOnline(ModeId mode)
{
    return !describe(mode).lineUps({.mode = mode, .players = 2}, 1).empty();
}
/// Whether giving up an unfinished run must count as its result, since it cannot be played again.
inline bool isBinding(const RunSummary& run)
{
    const ModeDescription& mode = describe(run.setup.mode);
    return mode.isPlayedOnce(run.setup) && !run.assists.takenOver && mode.hadPlay(run);
}
inline Pilot pilotFor(const Setup& setup, int seat)
{
    return describe(setup.mode).pilot(setup, seat);
}

} // namespace game
