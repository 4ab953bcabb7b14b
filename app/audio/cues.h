#pragma once

#include "app/audio/mixer.h"
#include "app/audio/track.h"
#include "game/core/event.h"
#include "game/league/status.h"
#include "ui/widgets/page_host.h"

// What the game sounds like: which clip answers what, how loud and how high.

namespace app {

Cue cueFor(const game::Event& event);

Cue cueFor(Jingle jingle);

Cue cueFor(ui::Feedback feedback);

/// The crowd, the engines and the boost.
Mixer::Loops loopsFor(const game::league::Status& match);

} // namespace app
