#pragma once

#include "game/league/league.h"
#include "ui/view/sprite.h"

#include <deque>

namespace ui::league {

/// One tick of a match, as it is shown.
struct Snapshot {
    game::league::World world; ///< The rules stop a ball that scores. Here it flies on into the net.
    game::Events events;
    std::optional<game::league::Goal> goal; ///< While it is celebrated.
    int goalTicks = 0;
};

/// An instant between two ticks.
struct Instant {
    const Snapshot& before;
    const Snapshot& after;
    float fraction = 0;

    game::league::Ball ball() const;
    game::league::Kart kart(int seat) const;
    float goalTicks() const { return std::lerp(before.goalTicks, after.goalTicks, double{fraction}); }
};

/// How far a net gives, so many ticks after a goal: 0 at rest, and 1 at full stretch.
float bulgeAfter(float goalTicks);
/// From the line of a goal in a wall to the back of its net.
float netDepth(const game::league::Arena& arena, float bulge);

/// The last few seconds of a rally, for trails and for the replay of its goal.
class Footage {
public:
    /// It stands still during a replay, and starts afresh at each kick-off.
    void record(const game::league::League& match, const game::Events& events);
    bool empty() const { return m_snapshots.empty(); }

    /// How many ticks back from the last one the picture is, at this fraction of the present tick.
    float ticksAgo(const game::league::League& match, float tickFraction) const;
    Instant at(float ticksAgo) const;

private:
    std::deque<Snapshot> m_snapshots;
};

} // namespace ui::league
