#pragma once

#include "ui/modes/campaign/readout.h"
#include "ui/sound/sound_cue.h"
#include "ui/view/frame.h"

namespace ui::campaign {

/// Two portraits, and their lines as they are spoken. Each stays to the end, for those who read slowly.
void drawStory(Frame& frame, const Readout& readout);
/// The syllable that is heard in this tick, if any.
SoundCue voiceOf(const game::campaign::Shooter& game);

} // namespace ui::campaign
