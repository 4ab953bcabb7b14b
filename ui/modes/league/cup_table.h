#pragma once

#include "game/league/cup.h"
#include "ui/widgets/box.h"

namespace ui::league {

/// The next rival or the champion, and then the table. `season` is asked again at each reword().
void addSeason(Box& box, const std::function<game::league::Season()>& season,
               int placesInAColumn = game::league::driverCount);

} // namespace ui::league
