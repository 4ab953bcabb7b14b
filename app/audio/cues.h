#pragma once

#include "app/audio/mixer.h"
#include "game/event.h"
#include "game/league/status.h"
#include "game/result.h"

// What the game sounds like: which clip answers what, how loud and how high.

namespace app {

Cue cueFor(const game::Event& event);

/// The jingle for a win or a loss. An undecided game has a cue with no clip.
Cue cueFor(game::Outcome outcome);

/// The crowd, the engines and the boost.
Mixer::Loops loopsFor(const game::league::Status& match);

} // namespace app
