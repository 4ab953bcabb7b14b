#include "game/campaign/itinerary.h"

#include "game/campaign/options.h"

namespace game::campaign {
namespace {

struct Planner {
    const Ruleset& rules;
    const Tuning& tuning;
    bool story;
    std::vector<Leg> legs;

    void addStory(int stage)
    {
        if (story) {
            legs.push_back({Phase::Story, stage, tuning.storyTicks});
        }
    }

    void addWaves(int stage, std::span<const WaveCue> cues)
    {
        for (const WaveCue& cue : cues) {
            legs.push_back({Phase::Waves, stage, ticksIn(cue.seconds), &cue});
        }
    }

    void addStage(int stage)
    {
        const Stage& script = rules.stages.at(stage);
        legs.push_back({Phase::StageTitle, stage, tuning.titleTicks});
        addWaves(stage, script.waves);
        if (script.midBoss) {
            legs.push_back({Phase::MidBoss, stage, tuning.briefPauseTicks});
        }
        addWaves(stage, script.laterWaves);
        legs.push_back({Phase::BossWarning, stage, tuning.bossWarningTicks});
        addStory(stage);
        legs.push_back({Phase::Boss, stage});
        legs.push_back({Phase::Tally, stage, tuning.tallyTicks});
    }

    /// A boss or a mid-boss with nothing before it.
    void addFight(int stage, Target target, int entranceTicks, int tallyTicks)
    {
        legs.push_back({Phase::StageTitle, stage});
        if (target == Target::MidBoss) {
            legs.push_back({Phase::MidBoss, stage, entranceTicks});
        } else {
            legs.push_back({Phase::BossWarning, stage, entranceTicks});
            legs.push_back({Phase::Boss, stage});
        }
        legs.push_back({Phase::Tally, stage, tallyTicks});
    }
};

} // namespace

std::vector<Leg> itineraryOf(const Ruleset& rules, const Setup& setup)
{
    const Tuning& tuning = rules.tuning;
    Planner planner{rules, tuning,
                    tuning.storyTicks > 0 && setup.entry == Entry::Full && setup.get(storyOption) != 0};
    if (targetOf(setup) != Target::Stage) {
        planner.addFight(setup.firstStage, targetOf(setup), tuning.briefPauseTicks, tuning.briefPauseTicks);
    } else if (routeOf(setup) == Route::BossRush) {
        for (int stage = 0; stage < stageCount; ++stage) {
            planner.addFight(stage, Target::Boss, tuning.bossWarningTicks, tuning.tallyTicks);
        }
    } else {
        const int first = routeOf(setup) == Route::Extra ? extraStage : setup.firstStage;
        const int last = setup.entry == Entry::Practice ? first : std::max(first, stageCount - 1);
        planner.addStory(first);
        for (int stage = first; stage <= last; ++stage) {
            planner.addStage(stage);
        }
    }
    return std::move(planner.legs);
}

} // namespace game::campaign
