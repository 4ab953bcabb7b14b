#pragma once

#include "game/campaign/rules1/enemies/kinds.h"
#include "game/campaign/squad.h"

namespace game::campaign::rules1 {

/// Two pylons, whose gate closes in on `x`. It is left out if it would follow another too closely.
void gate(Squad& squad, double time, float x);

// waves.cpp: several stages share these.
void pigShower(Squad& squad);
void pigWedge(Squad& squad);
void scoutHook(Squad& squad);
void scoutPincer(Squad& squad);
void scoutLoop(Squad& squad);
void scoutSweep(Squad& squad);
void diverRipple(Squad& squad);
void gunnerPair(Squad& squad);
void gunnerLine(Squad& squad);
void spinnerPair(Squad& squad);
void sniperNest(Squad& squad);

// night_sky.cpp
void strayPigs(Squad& squad);
void pigStairs(Squad& squad);
void loneGunner(Squad& squad);
void gunnerAndWings(Squad& squad);

// asteroid_belt.cpp
void rockFall(Squad& squad);
void rockWall(Squad& squad);
void rockSlide(Squad& squad);
void meteorShower(Squad& squad);
void gunnersBehindRocks(Squad& squad);

// minefield.cpp
void scatteredMines(Squad& squad);
void mineString(Squad& squad);
void mineArch(Squad& squad);
void layerPass(Squad& squad);
void layerRelay(Squad& squad);

// gravity_wells.cpp
void wellAmongPigs(Squad& squad);
void wellBeforeGunners(Squad& squad);
void whirlpool(Squad& squad);
void slingshot(Squad& squad);
void twinWells(Squad& squad);

// convoy_lanes.cpp
void column(Squad& squad, double time, float x);
void singleFile(Squad& squad);
void twinColumns(Squad& squad);
void shieldWall(Squad& squad);
void crossingConvoy(Squad& squad);
void armada(Squad& squad);

// mother_ship.cpp
void loneGate(Squad& squad);
void slalom(Squad& squad);
void guardedGate(Squad& squad);
void turretAlley(Squad& squad);
void turretStairs(Squad& squad);
void royalGuard(Squad& squad);

} // namespace game::campaign::rules1
