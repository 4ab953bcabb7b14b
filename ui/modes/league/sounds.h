#pragma once

#include "game/core/event.h"
#include "game/league/status.h"
#include "game/run/setup.h"
#include "ui/sound/sound_cue.h"

namespace ui::league {

SoundCue matchSoundOf(const game::Event& event, const game::Setup& setup);
/// The crowd, the engines and the boost.
SoundLoops matchLoops(const game::league::Status& match);

} // namespace ui::league
