#include "game/campaign/autopilot.h"
#include "game/campaign/options.h"
#include "game/daily/director.h"
#include "game/daily/medals.h"
#include "game/run/mode_description.h"

namespace game::daily {

namespace {

class Description : public ModeDescription {
public:
    const char* word() const override { return "daily"; }
    int newestRules() const override { return rulesets.size(); }
    Ranking ranking() const override { return Ranking::BySeed; }
    std::span<const Flag> flags() const override { return campaign::shooterFlags; }
    bool allows(const Setup& setup) const override
    {
        return isPlain(rankedAs(setup)) &&
               campaign::allowsSeats(rulesetOf(setup.rules).twistFor(setup.seed).tuning, setup);
    }
    /// The birds share one table.
    Setup rankedAs(Setup setup) const override
    {
        setup.seats = usualSeats;
        return setup;
    }

    std::span<const MedalRule> medals() const override { return medalRules(); }

    Mode start(const Setup& setup) const override
    {
        const Ruleset& rules = rulesetOf(setup.rules);
        return Mode::of(campaign::Shooter(campaign::World(rules.twistFor(setup.seed).tuning, setup),
                                          Director(rules, setup.seed)));
    }
    Pilot pilot(const Setup& /*setup*/, int seat) const override { return campaign::demoPilot(seat); }
};

} // namespace

const ModeDescription& description()
{
    static const Description instance;
    return instance;
}

} // namespace game::daily
