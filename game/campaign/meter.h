#pragma once

#include "game/campaign/world.h"

// Flying close fills a bird's meter. Spending it turns every bullet into gold, and starts a frenzy.

namespace game::campaign {

/// Whether the bird is near enough to the enemy for its daring to pay.
bool isClose(const World& world, const Bird& bird, const Enemy& enemy);

void noteHit(World& world, Bird& bird, const Enemy& enemy, int damage);
void noteNearMiss(World& world, Bird& bird);
void noteGem(World& world, Bird& bird);
/// Does nothing unless the meter is full.
void spendMeter(World& world, Bird& bird);

} // namespace game::campaign
