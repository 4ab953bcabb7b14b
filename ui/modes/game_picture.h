#pragma once

#include "game/run/mode.h"
#include "ui/control_names.h"
#include "ui/view/frame.h"

namespace ui {

/// What a picture is told besides the state of its game.
struct PictureContext {
    ControlNames names;
    float tickFraction = 1;            ///< Between the last tick, at 0, and the present one, at 1.
    bool prompts = true;               ///< Off in a replay, where the game's keys do nothing.
    const game::Mode* ghost = nullptr; ///< Another run on the same seed, at the same tick.
};

/// Draws one game with its HUD. It may remember what is only shown, such as the film of a goal.
class GamePicture {
public:
    virtual ~GamePicture() = default;

    /// Sees every tick, just after it was played.
    virtual void follow(const game::Mode& game, const game::Events& events) = 0;
    virtual void draw(Frame& frame, const game::Mode& game, const PictureContext& context) = 0;
};

} // namespace ui
