#pragma once

#include "ui/view/frame.h"

namespace ui {

/// What lies behind the pages of the menu.
Frame menuFrame();

/// The same, with the bird flying and pigs drifting beside the logo. `seconds` is how long they have moved.
Frame titleFrame(float seconds);

/// By then they have flown in. A title that may not move shows this moment.
inline constexpr float titleEntranceSeconds = 1.4F;

} // namespace ui
