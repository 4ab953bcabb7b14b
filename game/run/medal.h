#pragma once

#include "game/run/mode.h"
#include "game/run/progress.h"
#include "game/run/setup.h"

#include <algorithm>

namespace game {

/// A tick in which something happened, as the rule of a medal sees it.
struct Moment {
    const Setup& setup;
    const Mode& game;
    const Events& events;
    const Progress& progress; ///< With what this tick has added.

    bool has(EventKind kind) const { return std::ranges::find(events, kind, &Event::kind) != events.end(); }
};

/// Medals are for skill and discovery. None asks for the same thing to be done many times.
struct MedalRule {
    std::string_view milestone; ///< Its name among the player's milestones.
    bool (*earned)(const Moment& now) = nullptr;
};

} // namespace game
