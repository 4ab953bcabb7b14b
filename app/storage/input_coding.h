#pragma once

#include "game/run/replay.h"

#include <QByteArray>

// The run-length coding of one player's inputs. docs/replay-format.md specifies it.

namespace app {

/// How many of the buttons' bits a track needs.
int buttonBitsOf(const game::InputTrack& track);

void appendTrack(QByteArray& bytes, const game::InputTrack& track, int buttonBits);
/// Takes a track of exactly `ticks` off the front of `bytes`, and says whether it was well formed.
/// With a null `track` it only checks, and allocates nothing.
bool takeTrack(QByteArrayView& bytes, int ticks, int buttonBits, game::InputTrack* track);

} // namespace app
