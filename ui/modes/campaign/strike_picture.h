#pragma once

#include "ui/modes/campaign/moment.h"
#include "ui/view/scene.h"

namespace ui::campaign {

/// Lasers and blasts, their warnings, and the waves of bombs.
void drawStrikes(Scene& scene, const Moment& moment);

} // namespace ui::campaign
