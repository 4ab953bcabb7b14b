#include "game/league/arena.h"

namespace game::league {
namespace {

Vec2 nearestOnSegment(Vec2 point, Vec2 start, Vec2 span)
{
    return start + span * std::clamp(dot(point - start, span) / lengthSquared(span), 0.F, 1.F);
}

/// `point` with x measured from the middle, on whichever side it is.
Vec2 folded(Vec2 point, const Arena& arena)
{
    return {std::abs(point.x - arena.middleX()), point.y};
}

Contact unfolded(Contact contact, Vec2 centre, const Arena& arena)
{
    contact.normal.x *= signOf(centre.x - arena.middleX());
    return contact;
}

Contact wallOrGoalContact(Vec2 centre, float radius, const Arena& arena)
{
    const WallGoal& goal = arena.goal;
    const float pastLine = folded(centre, arena).x - arena.halfWidth;
    if (pastLine < -radius || centre.y <= goal.crossbarY || centre.y >= goal.sillY) {
        return wallContact(centre, radius, arena);
    }
    // Here x runs from the goal line into the goal.
    const Vec2 local{pastLine, centre.y};
    const std::array edges{
        nearestOnSegment(local, {0, goal.crossbarY}, {goal.depth, 0}),
        nearestOnSegment(local, {0, goal.sillY}, {goal.depth, -goal.sillRise}),
        Vec2{goal.depth, local.y},
    };
    const Vec2 nearest = std::ranges::min(edges, {}, [&](Vec2 edge) { return lengthSquared(edge - local); });
    return unfolded(pointContact(local, radius, nearest), centre, arena);
}

bool inGoal(Vec2 centre, float radius, const Arena& arena)
{
    const float fromMiddle = folded(centre, arena).x;
    switch (arena.goalKind) {
    case GoalKind::Hoop:
        return fromMiddle > arena.halfWidth - arena.basket.bottomWidth &&
               centre.y > arena.basket.rimY + radius && centre.y < arena.basket.bottomY;
    case GoalKind::Floor:
        return centre.y > arena.floorY - radius - 1;
    case GoalKind::InWall:
        break;
    }
    return fromMiddle > arena.halfWidth + radius;
}

} // namespace

Contact arenaContact(Vec2 centre, float radius, const Arena& arena, bool shielded)
{
    Contact deepest =
        shielded ? wallContact(centre, radius, arena) : wallOrGoalContact(centre, radius, arena);
    const Vec2 local = folded(centre, arena);
    const auto meet = [&](const Bar& bar) {
        const float reach = radius + bar.radius;
        if (local.x < bar.from.x - reach || local.x > bar.to.x + reach) {
            return;
        }
        const Contact contact =
            pointContact(local, reach, nearestOnSegment(local, bar.from, bar.to - bar.from));
        if (contact.depth > deepest.depth) {
            deepest = unfolded(contact, centre, arena);
        }
    };
    std::ranges::for_each(arena.bars, meet);
    if (shielded && arena.goalKind == GoalKind::Hoop) {
        meet(arena.basket.shield);
    }
    return deepest;
}

std::optional<int> scorerAt(Vec2 centre, float radius, const Arena& arena)
{
    if (!inGoal(centre, radius, arena)) {
        return std::nullopt;
    }
    return centre.x > arena.middleX() ? 0 : 1;
}

bool touchesPost(Vec2 centre, float radius, const Arena& arena)
{
    constexpr float slack = 2;

    const auto touches = [&](Vec2 post, float postRadius) {
        return length(folded(centre, arena) - post) < radius + postRadius + slack;
    };
    if (arena.goalKind == GoalKind::InWall) {
        return touches({arena.halfWidth, arena.goal.crossbarY}, 0) ||
               touches({arena.halfWidth, arena.goal.sillY}, 0);
    }
    return touches(arena.bars.front().from, arena.bars.front().radius);
}

Vec2 goalMouth(int team, const Arena& arena)
{
    const auto at = [&](float fromMiddle, float y) {
        return Vec2{arena.middleX() - attackDirection(team) * fromMiddle, y};
    };
    switch (arena.goalKind) {
    case GoalKind::Hoop:
        return at((arena.bars.front().from.x + arena.halfWidth) / 2, arena.basket.rimY);
    case GoalKind::Floor:
        return at(arena.halfWidth / 2, arena.floorY);
    case GoalKind::InWall:
        break;
    }
    return at(arena.halfWidth, (arena.goal.crossbarY + arena.goal.sillY) / 2);
}

} // namespace game::league
