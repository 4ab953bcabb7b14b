#pragma once

#include "game/campaign/rules2/bosses/bosses.h"
#include "game/campaign/stage.h"

namespace game::campaign::rules2 {

// The scripts draw freely on the first rules' enemies and waves.
using namespace rules1;

Stage nightSky();
Stage asteroidBelt();
Stage minefield();
Stage gravityWells();
Stage convoyLanes();
Stage motherShip();
Stage hallOfMirrors();

} // namespace game::campaign::rules2
