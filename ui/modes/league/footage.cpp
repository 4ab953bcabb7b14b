#include "ui/modes/league/footage.h"

#include "ui/view/easing.h"

namespace ui::league {
namespace {

using namespace game::league;

/// A replay runs so far past the goal, to show the ball in the net.
constexpr int replayedAfterGoal = 24;

Ball caughtInGoal(Ball ball, const Goal& goal, float ticks, const Tuning& tuning)
{
    const Arena& arena = tuning.arena;
    const float radius = tuning.ball.radius;
    const float outward = attackDirection(goal.team);
    const Vec2 mouth = goalMouth(opponentOf(goal.team), arena);
    const float caught = easeOut(progress(ticks, 0, 8));
    switch (arena.goalKind) {
    case GoalKind::InWall: {
        const float drop = progress(ticks, 14, 40);
        const Vec2 held{mouth.x + outward * (netDepth(arena, bulgeAfter(ticks)) - radius),
                        std::lerp(mouth.y, arena.goal.sillY - radius - 2, drop * drop)};
        ball.at = game::lerp(ball.at, held, caught);
        break;
    }
    case GoalKind::Hoop:
        ball.at = game::lerp(ball.at,
                             {mouth.x + outward * 14, arena.basket.bottomY - radius + 10 * bulgeAfter(ticks)},
                             caught);
        break;
    case GoalKind::Floor:
        ball.at.y -= 26 * std::abs(swing(ticks, 44)) * std::exp(-ticks / 22);
        break;
    }
    ball.rolled += ball.spin * 10 * easeOut(progress(ticks, 0, 40));
    return ball;
}

} // namespace

float bulgeAfter(float goalTicks)
{
    constexpr float fullAt = 6;
    const float since = std::max(goalTicks - fullAt, 0.F);
    return easeOut(progress(goalTicks, 0, fullAt)) * std::exp(-since / 24) *
           (0.7F + 0.3F * std::cos(since / 3.5F));
}

float netDepth(const Arena& arena, float bulge)
{
    constexpr float atRest = 38;
    constexpr float stretched = 56;
    return std::lerp(atRest, std::min(stretched, arena.middleX() - arena.halfWidth - 1), bulge);
}

Ball Instant::ball() const
{
    Ball ball = after.world.ball;
    ball.at = game::lerp(before.world.ball.at, ball.at, fraction);
    ball.rolled = std::lerp(before.world.ball.rolled, ball.rolled, fraction);
    return ball;
}

Kart Instant::kart(int seat) const
{
    const Kart& earlier = before.world.karts.at(seat);
    Kart kart = after.world.karts.at(seat);
    kart.at = game::lerp(earlier.at, kart.at, fraction);
    // A kart turns round at a stroke.
    if (earlier.facing == kart.facing) {
        kart.nose = normalized(game::lerp(earlier.nose, kart.nose, fraction));
    }
    return kart;
}

void Footage::record(const League& match, const game::Events& events)
{
    const MatchTuning& timing = match.tuning().match;
    if (match.phase() == Phase::GoalReplay && !empty()) {
        return;
    }
    if (match.phase() == Phase::Countdown) {
        m_snapshots.clear();
    } else if (std::ssize(m_snapshots) > timing.replayedTicks + timing.celebrationTicks) {
        m_snapshots.pop_front();
    }
    Snapshot snapshot{match.world(), events};
    if (match.phase() == Phase::Goal) {
        const Goal goal = match.status().lastGoal;
        snapshot.goal = goal;
        snapshot.goalTicks = match.phaseTicks();
        snapshot.world.ball = caughtInGoal(match.world().ball, goal, match.phaseTicks(), match.tuning());
    }
    m_snapshots.push_back(std::move(snapshot));
}

float Footage::ticksAgo(const League& match, float tickFraction) const
{
    if (match.phase() != Phase::GoalReplay) {
        return 1 - tickFraction;
    }
    // Counted, since ticks may be skipped in a game over a network.
    const auto sinceGoal =
        std::ranges::count_if(m_snapshots, [](const Snapshot& each) { return each.goal.has_value(); });
    const float shown = (match.phaseTicks() + tickFraction) / match.tuning().match.replaySlowdown;
    return static_cast<float>(sinceGoal) - replayedAfterGoal + match.replayedTicks() - shown;
}

Instant Footage::at(float ticksAgo) const
{
    const int last = static_cast<int>(m_snapshots.size()) - 1;
    const float position = std::clamp<float>(last - ticksAgo, 0, last);
    const int index = static_cast<int>(position);
    return {m_snapshots[index], m_snapshots[std::min(index + 1, last)], position - index};
}

} // namespace ui::league
