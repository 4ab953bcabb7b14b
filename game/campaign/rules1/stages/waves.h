#pragma once

#include "game/campaign/rules1/enemies/kinds.h"
#include "game/campaign/squad.h"

// The waves that several stages share. A stage's own waves stand in its file.

namespace game::campaign::rules1 {

/// Two pylons, whose gate closes in on `x`. It is left out if it would follow another too closely.
void gate(Squad& squad, double time, float x);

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

} // namespace game::campaign::rules1
