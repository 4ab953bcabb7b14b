#pragma once

#include "game/run/ranking.h"

#include <QDate>

#include <set>

namespace ui::daily {

/// Invalid for a seed that is no date.
QDate dayOf(std::uint32_t seed);

/// The days whose run was flown on that very day, in UTC.
using FlownDays = std::set<QDate>;
FlownDays flownDaysOf(const game::RunSummaries& runs);
/// Days in a row, up to today. It still stands while today has not been flown.
int streakOf(const FlownDays& flown, QDate today);

/// A few lines to paste into a chat.
QString shareText(const game::RunSummary& run, int streak);

} // namespace ui::daily
