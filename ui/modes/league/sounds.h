#pragma once

#include "game/core/event.h"
#include "game/league/status.h"
#include "ui/sound/sound_cue.h"

namespace ui::league {

SoundCue matchSoundOf(const game::Event& event);
/// The crowd, the engines and the boost.
SoundLoops stadiumLoops(const game::league::Status& match);

} // namespace ui::league
