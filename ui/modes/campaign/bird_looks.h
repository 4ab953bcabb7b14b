#pragma once

#include "game/campaign/bird.h"
#include "ui/modes/flight/bird_figure.h"

namespace ui::campaign {

struct BirdLook {
    std::array<Plumage, game::campaign::maxBirds> plumages; ///< Partners of one kind differ in colour.
    std::array<Sprite, 2> shots; ///< Of its own gun: at full speed, and while it moves slowly.
};

const BirdLook& lookOf(game::campaign::BirdKind kind);
const Plumage& plumageOf(const game::campaign::Bird& bird);
/// A weapon's shots grow with its level.
const Sprite& spriteOf(game::campaign::ShotShape shape, int weaponLevel);

void enlistBird(Cast& cast, const game::campaign::Bird& bird);

} // namespace ui::campaign
