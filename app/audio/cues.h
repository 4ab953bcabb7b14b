#pragma once

#include "app/audio/mixer.h"
#include "ui/sound/sound_cue.h"

namespace app {

/// The clip points into the program's own image, so it takes no memory until it is first played.
Cue cueFor(const ui::SoundCue& cue);

} // namespace app
