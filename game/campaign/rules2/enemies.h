#pragma once

#include "game/campaign/rules1/stages/waves.h"
#include "game/campaign/rules2/bullets.h"

// What these rules add to the first rules' enemies and shared waves, all of which they keep.

namespace game::campaign::rules2 {

extern const EnemyKind drone;
extern const EnemyKind bomber;
extern const EnemyKind prism;
extern const EnemyKind comet;

void droneFlight(Squad& squad);
void droneSnake(Squad& squad);
void droneCurtain(Squad& squad);
void loneBomber(Squad& squad);
void bomberPair(Squad& squad);

/// Several waves at once.
template <Wave... waves>
void together(Squad& squad)
{
    (waves(squad), ...);
}

} // namespace game::campaign::rules2
