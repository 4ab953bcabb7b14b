#include "ui/pages/replay_marks.h"

#include "game/core/ticks.h"

#include <algorithm>

namespace ui {
namespace {

std::optional<ReplayMark::Kind> kindOf(game::EventKind event)
{
    switch (event) {
    case game::EventKind::StageStarted:
        return ReplayMark::Kind::Stage;
    case game::EventKind::BossArrived:
        return ReplayMark::Kind::Boss;
    case game::EventKind::PlayerHit:
        return ReplayMark::Kind::Death;
    case game::EventKind::GoalScored:
        return ReplayMark::Kind::Goal;
    default:
        return std::nullopt;
    }
}

} // namespace

int ReplayMark::landing() const
{
    return kind == Kind::Death || kind == Kind::Goal ? std::max(0, tick - game::ticksIn(3)) : tick;
}

void addMarks(ReplayMarks& marks, const game::Events& events, int tick)
{
    for (const game::Event& event : events) {
        if (const auto kind = kindOf(event.kind)) {
            marks.push_back({*kind, tick, event.player});
        }
    }
}

std::optional<int> jumpFrom(const ReplayMarks& marks, int tick, int direction)
{
    // Going back skips a mark that was only just passed, or a playing replay could never get behind it.
    const int nearest = direction > 0 ? 1 : game::ticksIn(1);
    std::optional<int> found;
    for (const ReplayMark& mark : marks) {
        const int distance = (mark.landing() - tick) * direction;
        if (distance >= nearest && (!found || distance < (*found - tick) * direction)) {
            found = mark.landing();
        }
    }
    return found;
}

} // namespace ui
