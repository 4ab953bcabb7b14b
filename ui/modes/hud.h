#pragma once

#include "game/run/setup.h"
#include "game/status.h"
#include "ui/control_names.h"
#include "ui/view/frame.h"

namespace ui {

/// What a HUD words, besides its mode's status.
struct HudContext {
    game::Setup setup;
    std::int64_t score = 0;
    ControlNames names;
    bool prompts = true;                   ///< Off in a replay, where the game's keys do nothing.
    std::optional<std::int64_t> ghostLead; ///< The points by which the player is ahead of a ghost.
};

Hud hudFor(const game::classic::Status& status, const HudContext& context);
Hud hudFor(const game::league::Status& status, const HudContext& context);
Hud hudFor(const game::campaign::Status& status, const HudContext& context);

/// A level bar that starts at `left` and is `filled` from 0 to 1.
inline void addMeter(Hud& hud, game::Vec2 left, game::Vec2 size, float filled, QRgb colour)
{
    hud.items.emplace_back(
        game::Beam{left - game::Vec2{2, 0}, left + game::Vec2{size.x + 2, 0}, size.y + 4, colour::groove});
    if (filled > 0) {
        hud.items.emplace_back(game::Beam{left, left + game::Vec2{size.x * filled, 0}, size.y, colour});
    }
}

} // namespace ui
