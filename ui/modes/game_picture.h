#pragma once

#include "game/run/mode.h"
#include "game/run/progress.h"
#include "ui/control_names.h"
#include "ui/view/frame.h"

#include <QStringList>

namespace ui {

/// The seats of the people at this computer. Online, prompts are only for them.
struct OwnSeats {
    int first = 0;
    int count = game::maxSeats;

    /// Which of this computer's players has the seat, as ControlNames counts them.
    std::optional<int> playerIn(int seat) const
    {
        return seat >= first && seat < first + count ? std::optional(seat - first) : std::nullopt;
    }
};

/// What a picture is told besides the state of its game.
struct PictureContext {
    ControlNames names;
    float tickFraction = 1;            ///< Between the last tick, at 0, and the present one, at 1.
    bool prompts = true;               ///< Off in a replay, where the game's keys do nothing.
    const game::Mode* ghost = nullptr; ///< Another run on the same seed, at the same tick.
    float sideRoom = 0;                ///< The field units between the field and each side of the view.
    bool still = false;                ///< Reduced Motion: no backdrop or banner may move.
    std::int64_t best = 0;             ///< The best stored score of this kind of game.
    const game::Progress* progress = nullptr;
    OwnSeats ownSeats;
    QStringList seatNames; ///< What people have called themselves, by seat. Any may be empty or missing.
};

/// Draws one game with its HUD. It may remember what is only shown, such as the film of a goal.
class GamePicture {
public:
    virtual ~GamePicture() = default;

    /// Sees every tick, just after it was played.
    virtual void follow(const game::Mode& game, const game::Events& events) = 0;
    /// Lets ticks pass after the game has ended, and says whether there is more to see before the results.
    virtual bool linger(int /*ticks*/) { return false; }
    virtual void draw(Frame& frame, const game::Mode& game, const PictureContext& context) = 0;
};

} // namespace ui
