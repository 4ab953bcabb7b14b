#pragma once

#include "game/campaign/enemy.h"

namespace game::campaign::rules1 {

// flyers.cpp: these pass through.
extern const EnemyKind pig;
extern const EnemyKind scout;
extern const EnemyKind carrier;
extern const EnemyKind layer;
extern const EnemyKind freighter;
extern const EnemyKind escort;
extern const EnemyKind turret;

// sentries.cpp: these take up a post, attack from it, and leave.
extern const EnemyKind diver;
extern const EnemyKind gunner;
extern const EnemyKind spinner;
extern const EnemyKind sniper;

// obstacles.cpp
extern const EnemyKind largeRock;
extern const EnemyKind smallRock;
extern const EnemyKind mine;
extern const EnemyKind well;
extern const EnemyKind pylon;

} // namespace game::campaign::rules1
