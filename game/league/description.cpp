#include "game/league/cpu.h"
#include "game/run/mode_description.h"

namespace game::league {

namespace {

constexpr int mostGoals = 99;

class Description : public ModeDescription {
public:
    const char* word() const override { return "league"; }
    int newestRules() const override { return tunings.size(); }
    Ranking ranking() const override { return Ranking::ByWins; }
    bool allowsAutomaticFire() const override { return false; }

    Difficulty firstDifficulty() const override { return Difficulty::Easy; }
    Difficulty demoDifficulty() const override { return Difficulty::Hard; }
    bool allows(const Setup& setup) const override
    {
        return setup.fromTheStart() && setup.difficulty <= Difficulty::Hard && setup.players <= teamCount &&
               setup.seats == usualSeats;
    }
    int seatCount(const Setup& /*setup*/) const override { return teamCount; }

    Mode start(const Setup& setup) const override { return Mode::of(League(setup)); }
    Pilot pilot(const Setup& setup, int seat) const override
    {
        return [cpu = Cpu(setup.difficulty, seat, setup.seed)](const Mode& mode) mutable {
            return cpu.decide(mode.as<League>());
        };
    }

    bool canEndAs(const Result& result) const override
    {
        return result.outcome <= Outcome::CpuWins && std::max(result.score, result.rivalScore) <= mostGoals;
    }
    bool hadPlay(const RunSummary& run) const override
    {
        return run.ticks > countdownBeats * tunings.at(run.setup.rules - 1).match.beatTicks;
    }

    std::vector<Setup> lineUps(const Setup& setup, int /*hostPlayers*/) const override { return {setup}; }
    bool isBigMoment(EventKind kind) const override { return kind == EventKind::GoalScored; }
    std::vector<Body> bodies(Mode& game) const override
    {
        World& world = game.as<League>().world();
        std::vector<Body> found{{&world.ball.at}};
        for (Kart& kart : world.karts) {
            found.push_back({&kart.at});
        }
        return found;
    }
};

} // namespace

const ModeDescription& description()
{
    static const Description instance;
    return instance;
}

} // namespace game::league
