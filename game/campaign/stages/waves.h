#pragma once

#include "game/campaign/enemies/kinds.h"
#include "game/campaign/squad.h"

// The waves that several stages share. A stage's own waves stand in its file.

namespace game::campaign {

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

} // namespace game::campaign
