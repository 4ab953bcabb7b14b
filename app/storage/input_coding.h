#pragma once

#include "game/run/replay.h"

#include <QByteArray>

// The run-length coding of one player's inputs. docs/replay-format.md specifies it.

namespace app {

/// An empty seat has no track in the file.
constexpr int seatsIn(const game::Setup& setup)
{
    return setup.mode == game::ModeId::League ? game::maxPlayers : setup.players;
}

void appendTrack(QByteArray& bytes, const game::InputTrack& track);

/// Takes a track of exactly `ticks` off the front of `bytes`, and says whether it was well formed.
/// With a null `track` it only checks, and allocates nothing.
bool takeTrack(QByteArrayView& bytes, int ticks, game::InputTrack* track);

} // namespace app
