#pragma once

#include "ui/modes/campaign/moment.h"
#include "ui/modes/flight/bird_figure.h"

namespace ui::campaign {

using BirdMotions = std::array<BirdMotion, game::campaign::maxBirds>;

/// All that flies, but the bosses.
void drawWorld(Scene& scene, const Moment& moment, const BirdMotions& motions);
/// The birds of another run, pale and labelled.
void drawGhost(Scene& scene, const Moment& moment);
/// The bird that was lost last, and a mark round what hit it.
void drawFatality(Scene& scene, const game::campaign::World& world);

} // namespace ui::campaign
