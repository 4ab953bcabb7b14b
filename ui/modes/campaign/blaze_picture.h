#pragma once

#include "ui/modes/campaign/moment.h"
#include "ui/view/scene.h"

namespace ui::campaign {

/// Swift's lance and Owl's nova.
void drawBlazes(Scene& scene, const Moment& moment);

} // namespace ui::campaign
