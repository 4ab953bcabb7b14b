#pragma once

#include "game/run/mode.h"

namespace game {

class ModeDescription;

/// Turns the jump of a correction into a short glide, by showing each body a little off its true place.
class RollbackSmoothing {
public:
    RollbackSmoothing(const ModeDescription& description, Mode& start);

    /// `game` is the tick that was last shown, as it has now come out.
    void correct(Mode game);
    /// Moves the bodies of the game that is about to be shown, which is `ticks` past the last.
    void apply(Mode& game, int ticks);

private:
    struct Glide {
        Vec2 place; ///< The true one, as it was last known.
        Vec2 offset;
    };

    const ModeDescription& m_description;
    std::vector<Glide> m_glides; ///< By body.
};

} // namespace game
