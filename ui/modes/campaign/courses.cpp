#include "ui/modes/campaign/courses.h"

#include "game/campaign/logbook.h"
#include "game/campaign/milestones.h"
#include "game/campaign/ruleset.h"
#include "game/run/ranking.h"
#include "ui/modes/campaign/names.h"
#include "ui/text.h"

namespace ui::campaign {

using namespace game::campaign;
using game::Entry;
using game::Setup;

std::vector<Setup> coursesFrom(const Setup& chosen, const game::Progress& progress)
{
    Setup whole{.mode = chosen.mode,
                .difficulty = chosen.difficulty,
                .players = chosen.players,
                .seed = chosen.seed,
                .seats = chosen.seats};
    whole.set(storyOption, chosen.get(storyOption));
    std::vector<Setup> courses{whole};
    for (const Route route : {Route::BossRush, Route::Extra}) {
        if (isOpen(route, progress) || route == routeOf(chosen)) {
            courses.emplace_back(whole).set(routeOption, static_cast<int>(route));
        }
    }
    const int furthest =
        std::max(isOpen(Route::Extra, progress) ? extraStage : furthestStage(progress), chosen.firstStage);
    for (int stage = 0; stage <= furthest; ++stage) {
        Setup& practice = courses.emplace_back(whole);
        practice.entry = Entry::Practice;
        practice.firstStage = stage;
        for (const game::Option& kept : {livesOption, weaponOption, weaponLevelOption}) {
            practice.set(kept, chosen.get(kept));
        }
    }
    return courses;
}

QString courseName(const Setup& setup)
{
    if (setup.entry == Entry::Practice) {
        return Text::tr("Practise %1: %2").arg(setup.firstStage + 1).arg(stageName(setup.firstStage));
    }
    if (routeOf(setup) == Route::Stages) {
        return Text::tr("The whole campaign");
    }
    return routeOf(setup) == Route::BossRush ? Text::tr("Boss Rush") : stageName(extraStage);
}

bool isSameCourse(const Setup& first, const Setup& second)
{
    return first.entry == second.entry && first.firstStage == second.firstStage &&
           routeOf(first) == routeOf(second);
}

std::vector<Setup> partsFrom(const Setup& chosen, const game::Progress& progress)
{
    std::vector<Setup> parts;
    const auto offer = [&](Target target, BossPhaseId phase, bool met) {
        Setup part = chosen;
        part.set(targetOption, static_cast<int>(target));
        part.set(phaseOption, static_cast<int>(phase));
        if ((met || part == chosen) && game::isValid(part)) {
            parts.push_back(part);
        }
    };
    const int stage = chosen.firstStage;
    offer(Target::Stage, {}, true);
    offer(Target::MidBoss, {}, progress.contains(midBossMilestone(stage)));
    offer(Target::Boss, {}, progress.contains(bossMilestone(stage)));
    for (const BossPhase& phase : rulesetOf(chosen.rules).stages.at(stage).boss.phases) {
        offer(Target::Boss, phase.id, progress.contains(phaseMilestone(phase.id)));
    }
    return parts;
}

QString partName(const Setup& setup)
{
    if (phaseOf(setup) != BossPhaseId::Unnamed) {
        return phaseName(phaseOf(setup));
    }
    if (targetOf(setup) == Target::Stage) {
        return Text::tr("The whole stage");
    }
    return targetOf(setup) == Target::Boss ? bossName(setup.firstStage) : midBossName(setup.firstStage);
}

QString weaponText(const Setup& setup)
{
    const int level = setup.get(weaponLevelOption);
    return weaponName(setup.get(weaponOption)) + (level > 0 ? u' ' + QString::number(level) : QString());
}

QString weaponName(int weapon)
{
    return QStringList{Text::tr("Spread"), Text::tr("Piercing"), Text::tr("Homing")}.at(weapon);
}

CaptureCounts captureCountsOf(const game::RunSummaries& runs, const Setup& setup)
{
    CaptureCounts counts;
    for (const game::RunSummary& run : runs) {
        if (run.setup.mode != setup.mode || run.setup.rules != setup.rules || run.copy ||
            run.assists.takenOver) {
            continue;
        }
        const Logbook log = Logbook::from(run.facts);
        for (int phase = 0; phase < bossPhaseIdCount; ++phase) {
            counts[phase].attempted += log.attempted[phase] ? 1 : 0;
            counts[phase].captured += log.captured[phase] ? 1 : 0;
        }
    }
    return counts;
}

BossPhaseId practisedPhase(const Setup& setup)
{
    const std::optional<Boss>& midBoss = rulesetOf(setup.rules).stages.at(setup.firstStage).midBoss;
    return targetOf(setup) == Target::MidBoss && midBoss ? midBoss->phases.front().id : phaseOf(setup);
}

} // namespace ui::campaign
