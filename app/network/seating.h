#pragma once

#include "app/network/messages.h"

#include <QStringList>

/// Who sits where. The host's people have the first seats, then the guest's, and then the CPU.
namespace app::network {

/// The valid ways to seat both computers' people in the chosen game. Each has their wished character, if the
/// mode allows it.
std::vector<game::Setup> lineUpsFor(game::Setup choices, const Member& host, const Member& guest);
/// Of the seats that people have.
QStringList seatNamesFor(const Member& host, const Member& guest);

} // namespace app::network
