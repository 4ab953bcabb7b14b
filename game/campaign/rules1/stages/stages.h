#pragma once

#include "game/campaign/rules1/bosses/bosses.h"
#include "game/campaign/stage.h"

namespace game::campaign::rules1 {

Stage nightSky();
Stage asteroidBelt();
Stage minefield();
Stage gravityWells();
Stage convoyLanes();
Stage motherShip();

} // namespace game::campaign::rules1
