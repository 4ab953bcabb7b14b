#include "game/campaign/autopilot.h"
#include "game/campaign/medals.h"
#include "game/campaign/milestones.h"
#include "game/campaign/stage_director.h"
#include "game/run/mode_description.h"

namespace game::campaign {

namespace {

constexpr std::array practiceOptions{targetOption, phaseOption, livesOption, weaponOption, weaponLevelOption};
constexpr std::array allOptions{routeOption, storyOption,  targetOption,     phaseOption,
                                livesOption, weaponOption, weaponLevelOption};

bool allowsPractice(const Setup& setup, const Stage& stage)
{
    if (phaseOf(setup) == BossPhaseId::Unnamed) {
        return targetOf(setup) != Target::MidBoss || stage.midBoss;
    }
    return targetOf(setup) == Target::Boss &&
           std::ranges::any_of(stage.boss.phases, [&setup](const BossPhase& phase) {
               return phase.id == phaseOf(setup) && setup.difficulty >= phase.easiest;
           });
}

/// A retry from the first stage is a fresh campaign.
bool startsAtTheBeginning(const Setup& setup)
{
    return setup.entry != Entry::Practice && setup.firstStage == 0;
}

void noteClear(const Setup& setup, const World& world, Progress& reached)
{
    for (const Bird& bird : world.birds) {
        reached.insert(clearMilestone(routeOf(setup), bird.kind, setup.difficulty));
    }
    if (routeOf(setup) == Route::Stages && setup.difficulty >= Difficulty::Normal) {
        reached.insert(stageMilestone(extraStage));
    }
}

class Description : public ModeDescription {
public:
    const char* word() const override { return "campaign"; }
    int newestRules() const override { return rulesets.size(); }

    std::span<const Option> options() const override { return allOptions; }
    std::span<const Flag> flags() const override { return shooterFlags; }
    bool allows(const Setup& setup) const override
    {
        const Ruleset& rules = rulesetOf(setup.rules);
        if (setup.players > maxBirds || !allowsSeats(rules.tuning, setup) ||
            (routeOf(setup) != Route::Stages && !setup.fromTheStart())) {
            return false;
        }
        if (setup.entry == Entry::Practice) {
            return setup.firstStage < std::ssize(rules.stages) &&
                   allowsPractice(setup, rules.stages[setup.firstStage]);
        }
        return setup.firstStage < (setup.entry == Entry::Full ? 1 : stageCount) &&
               std::ranges::none_of(practiceOptions, [&setup](const Option& option) {
                   return setup.get(option) != option.usual;
               });
    }
    /// The birds share one table.
    Setup rankedAs(Setup setup) const override
    {
        setup.entry = startsAtTheBeginning(setup) ? Entry::Full : setup.entry;
        setup.seats = usualSeats;
        setup.set(storyOption, storyOption.usual);
        return setup;
    }
    Setup onwardFrom(Setup setup, const Mode& lost) const override
    {
        if (setup.entry != Entry::Practice && routeOf(setup) == Route::Stages) {
            setup.firstStage = lost.as<Shooter>().status().stage;
            setup.entry = setup.firstStage == 0 ? Entry::Full : Entry::Retry;
        }
        return sequelOf(setup, lost, {});
    }

    /// The story is told once, and never delays another try.
    Setup sequelOf(Setup setup, const Mode& /*last*/, const Progress& /*progress*/) const override
    {
        if (setup.entry == Entry::Full && setup.rules >= storyOption.sinceRules) {
            setup.set(storyOption, 0);
        }
        return setup;
    }

    std::span<const MedalRule> medals() const override { return medalRules(); }

    Mode start(const Setup& setup) const override
    {
        const Ruleset& rules = rulesetOf(setup.rules);
        const bool teaches =
            setup.firstStage == 0 && routeOf(setup) == Route::Stages && targetOf(setup) == Target::Stage;
        return Mode::of(Shooter(World(rules.tuning, setup), StageDirector(rules, setup),
                                teaches ? rules.lessons : std::span<const LessonTime>()));
    }
    Pilot pilot(const Setup& /*setup*/, int seat) const override { return demoPilot(seat); }
    void noteProgress(const Setup& setup, const Mode& game, const Events& events,
                      Progress& reached) const override
    {
        const auto& shooter = game.as<Shooter>();
        for (const Event& event : events) {
            if (event.kind == EventKind::LessonLearnt) {
                reached.insert(lessonMilestone(static_cast<Lesson>(event.subject)));
            }
            if (event.kind == EventKind::StageStarted && event.amount > 0) {
                reached.insert(stageMilestone(event.amount));
            } else if (event.kind == EventKind::MidBossArrived) {
                reached.insert(midBossMilestone(shooter.status().stage));
            } else if (event.kind == EventKind::BossArrived) {
                reached.insert(bossMilestone(shooter.status().stage));
            } else if (event.kind == EventKind::BossPhaseStarted && event.amount > 0) {
                reached.insert(phaseMilestone(static_cast<BossPhaseId>(event.amount)));
            } else if (event.kind == EventKind::BossPhaseCaptured) {
                reached.insert(captureMilestone(static_cast<BossPhaseId>(event.subject)));
            } else if (event.kind == EventKind::StageCleared && shooter.decided() &&
                       startsAtTheBeginning(setup)) {
                noteClear(setup, shooter.world(), reached);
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
        return kind == EventKind::PlayerHit || kind == EventKind::BossPhaseCaptured ||
               kind == EventKind::BossDestroyed || kind == EventKind::StageCleared;
    }
    void spareThePlayers(Mode& guess) const override { guess.as<Shooter>().world().birdsSpared = true; }
    std::vector<Body> bodies(Mode& game) const override
    {
        std::vector<Body> found;
        for (Bird& bird : game.as<Shooter>().world().birds) {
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
