#include "game/campaign/medals.h"

#include "game/campaign/milestones.h"
#include "game/campaign/shooter.h"

namespace game::campaign {

namespace {

const Logbook& logAt(const Moment& now)
{
    return now.game.as<Shooter>().logbook();
}

/// From the start of the route to its end, with no retry.
bool cleared(const Moment& now, Route route = Route::Stages)
{
    return now.game.decided() && now.setup.fromTheStart() && routeOf(now.setup) == route;
}

bool clearedWithEveryBird(const Progress& progress)
{
    return std::ranges::all_of(std::array{BirdKind::Cardinal, BirdKind::Swift, BirdKind::Owl},
                               [&](BirdKind bird) {
                                   return std::ranges::any_of(allDifficulties, [&](Difficulty level) {
                                       return progress.contains(clearMilestone(Route::Stages, bird, level));
                                   });
                               });
}

bool capturedEveryPhase(const Progress& progress)
{
    int phase = 1;
    while (phase < bossPhaseIdCount && progress.contains(captureMilestone(static_cast<BossPhaseId>(phase)))) {
        ++phase;
    }
    return phase == bossPhaseIdCount;
}

constexpr auto allMedals = std::to_array<MedalRule>({
    {"medal-first-boss", [](const Moment& now) { return now.has(EventKind::BossDestroyed); }},
    {"medal-first-capture", [](const Moment& now) { return now.has(EventKind::BossPhaseCaptured); }},
    {"medal-broken-part", [](const Moment& now) { return now.has(EventKind::PartBroken); }},
    {"medal-unharmed",
     [](const Moment& now) {
         return logAt(now).unharmedStages > 0 && targetOf(now.setup) == Target::Stage &&
                routeOf(now.setup) != Route::BossRush;
     }},
    {"medal-gold-100", [](const Moment& now) { return logAt(now).mostBulletsGilded >= 100; }},
    {"medal-gold-400", [](const Moment& now) { return logAt(now).mostBulletsGilded >= 400; }},
    {"medal-multiplier-50", [](const Moment& now) { return logAt(now).topMultiplier >= 50; }},
    {"medal-revival", [](const Moment& now) { return now.has(EventKind::PartnerRevived); }},
    {"medal-patience",
     [](const Moment& now) { return now.has(EventKind::BossPhaseTimedOut) && logAt(now).livesLost == 0; }},
    {"medal-clear", [](const Moment& now) { return cleared(now); }},
    {"medal-clear-hard",
     [](const Moment& now) { return cleared(now) && now.setup.difficulty >= Difficulty::Hard; }},
    {"medal-clear-expert",
     [](const Moment& now) { return cleared(now) && now.setup.difficulty == Difficulty::Expert; }},
    {"medal-no-bombs", [](const Moment& now) { return cleared(now) && logAt(now).bombsDropped == 0; }},
    {"medal-no-losses", [](const Moment& now) { return cleared(now) && logAt(now).livesLost == 0; }},
    {"medal-every-bird",
     [](const Moment& now) { return cleared(now) && clearedWithEveryBird(now.progress); }},
    {"medal-boss-rush", [](const Moment& now) { return cleared(now, Route::BossRush); }},
    {"medal-seventh-stage", [](const Moment& now) { return cleared(now, Route::Extra); }},
    {"medal-every-capture",
     [](const Moment& now) {
         return now.has(EventKind::BossPhaseCaptured) && capturedEveryPhase(now.progress);
     }},
});

} // namespace

std::span<const MedalRule> medalRules()
{
    return allMedals;
}

} // namespace game::campaign
