#include "game/league/arena.h"

namespace game::league {
namespace {

Vec2 nearestOnSegment(Vec2 point, Vec2 start, Vec2 span)
{
    return start + span * std::clamp(dot(point - start, span) / lengthSquared(span), 0.F, 1.F);
}

} // namespace

Contact arenaContact(Vec2 centre, float radius, const ArenaTuning& arena)
{
    const float pastLine = std::abs(centre.x - middleX) - arena.halfWidth;
    if (pastLine < -radius || centre.y <= arena.crossbarY || centre.y >= arena.sillY) {
        return wallContact(centre, radius, arena);
    }
    // Here x runs from the goal line into the goal, whichever goal it is.
    const Vec2 local{pastLine, centre.y};
    const std::array edges{
        nearestOnSegment(local, {0, arena.crossbarY}, {arena.goalDepth, 0}),
        nearestOnSegment(local, {0, arena.sillY}, {arena.goalDepth, -arena.sillRise}),
        Vec2{arena.goalDepth, local.y},
    };
    const Vec2 nearest = std::ranges::min(edges, {}, [&](Vec2 edge) { return lengthSquared(edge - local); });
    Contact contact = pointContact(local, radius, nearest);
    contact.normal.x *= signOf(centre.x - middleX);
    return contact;
}

Vec2 goalMouth(int side, const ArenaTuning& arena)
{
    return {middleX - attackDirection(side) * arena.halfWidth, (arena.crossbarY + arena.sillY) / 2};
}

} // namespace game::league
