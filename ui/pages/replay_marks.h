#pragma once

#include "game/core/event.h"

#include <optional>

namespace ui {

/// A moment of a replay that is worth jumping to.
struct ReplayMark {
    enum class Kind : std::uint8_t { Stage, Boss, Death, Goal };

    Kind kind = Kind::Stage;
    int tick = 0;
    int side = 0; ///< Whose goal it was.

    /// Where a jump lands: early enough to see a death or a goal coming.
    int landing() const;
};

using ReplayMarks = std::vector<ReplayMark>;

/// Adds the marks for the events of one tick.
void addMarks(ReplayMarks& marks, const game::Events& events, int tick);
/// Where a jump from `tick` lands, forward for a `direction` of 1 and back for -1.
std::optional<int> jumpFrom(const ReplayMarks& marks, int tick, int direction);

} // namespace ui
