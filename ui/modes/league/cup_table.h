#pragma once

#include "game/league/cup.h"
#include "ui/widgets/box.h"

namespace ui::league {

/// Cups count from 1.
QString cupName(int cup);
/// How a rival plays, in a few words.
QString styleOf(game::league::Rival rival);

/// The next rival or the champion, and then the table. `season` is asked again at each reword().
void addSeason(Box& box, const std::function<game::league::Season()>& season);
/// The best medal of each drill.
void addDrillMedals(Box& box, const game::Progress& progress);

} // namespace ui::league
