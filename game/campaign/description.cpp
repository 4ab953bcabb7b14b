#include "game/campaign/autopilot.h"
#include "game/campaign/milestones.h"
#include "game/run/mode_description.h"

namespace game::campaign {

namespace {

class Description : public ModeDescription {
public:
    const char* word() const override { return "campaign"; }
    int newestRules() const override { return tunings.size(); }

    bool allows(const Setup& setup) const override
    {
        return setup.players <= maxBirds && setup.firstStage < stageCount &&
               (setup.fromTheStart() || setup.entry != Entry::Full) && setup.seats == usualSeats;
    }
    Setup rankedAs(Setup setup) const override
    {
        // A retry from the first stage is a fresh campaign.
        if (setup.entry == Entry::Retry && setup.firstStage == 0) {
            setup.entry = Entry::Full;
        }
        return setup;
    }
    Setup retryOf(Setup setup, const Mode& lost) const override
    {
        if (setup.entry != Entry::Practice) {
            setup.firstStage = lost.as<Campaign>().status().stage;
            setup.entry = setup.firstStage == 0 ? Entry::Full : Entry::Retry;
        }
        return setup;
    }

    Mode start(const Setup& setup) const override { return Mode::of(Campaign(setup)); }
    Pilot pilot(const Setup& /*setup*/, int seat) const override
    {
        return [autopilot = Autopilot(seat, 0)](const Mode& mode) mutable {
            return autopilot.decide(mode.as<Campaign>());
        };
    }
    void noteProgress(const Setup& /*setup*/, const Mode& /*game*/, const Events& events,
                      Progress& reached) const override
    {
        for (const Event& event : events) {
            if (event.kind == EventKind::StageStarted && event.amount > 0) {
                reached.insert(stageMilestone(event.amount));
            }
        }
    }

    bool canEndAs(const Result& result) const override
    {
        return result.rivalScore == 0 && result.outcome <= Outcome::PlayerWins;
    }

    std::vector<Setup> lineUps(const Setup& setup, int /*hostPlayers*/) const override { return {setup}; }
    bool isBigMoment(EventKind kind) const override
    {
        return kind == EventKind::PlayerHit || kind == EventKind::BossDestroyed ||
               kind == EventKind::StageCleared;
    }
    void spareThePlayers(Mode& guess) const override { guess.as<Campaign>().world().birdsSpared = true; }
    std::vector<Body> bodies(Mode& game) const override
    {
        std::vector<Body> found;
        for (Bird& bird : game.as<Campaign>().world().birds) {
            found.push_back({&bird.at, &bird.before});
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

} // namespace game::campaign
