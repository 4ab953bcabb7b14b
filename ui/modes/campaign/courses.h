#pragma once

#include "game/campaign/options.h"
#include "game/run/progress.h"
#include "game/run/run_summary.h"

#include <QString>

namespace ui::campaign {

// What a player can choose to fly. A choice is the setup that it would give.

/// The whole campaign, each stage that can be practised, and the routes that are open.
std::vector<game::Setup> coursesFrom(const game::Setup& chosen, const game::Progress& progress);
QString courseName(const game::Setup& setup);
bool isSameCourse(const game::Setup& first, const game::Setup& second);

/// In practice: the whole stage, and the mid-boss, boss and phases of it that have been met.
std::vector<game::Setup> partsFrom(const game::Setup& chosen, const game::Progress& progress);
QString partName(const game::Setup& setup);

/// "Homing 3": what a practising bird starts with.
QString weaponText(const game::Setup& setup);
QString weaponName(int weapon);

struct Captures {
    int captured = 0;
    int attempted = 0;
};

/// Over all stored runs, by BossPhaseId.
using CaptureCounts = std::array<Captures, game::campaign::bossPhaseIdCount>;
CaptureCounts captureCountsOf(const game::RunSummaries& runs, const game::Setup& setup);
/// The one phase that a setup practises, if it does.
game::campaign::BossPhaseId practisedPhase(const game::Setup& setup);

} // namespace ui::campaign
