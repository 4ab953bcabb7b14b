#pragma once

#include "ui/modes/campaign/moment.h"
#include "ui/view/scene.h"

namespace ui::campaign {

/// The gems, the line above which a bird draws them all in, and each bird's meter. They lie under the
/// enemies.
void drawGemsAndMeters(Scene& scene, const Moment& moment);

} // namespace ui::campaign
