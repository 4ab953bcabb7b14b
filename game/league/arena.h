#pragma once

#include "game/league/teams.h"

#include <optional>
#include <span>

namespace game::league {

constexpr float signOf(float number)
{
    return number < 0 ? -1 : 1;
}

/// `v` after a quarter turn clockwise. Of a floor's normal, this is the way to the right.
constexpr Vec2 quarterTurned(Vec2 v)
{
    return {-v.y, v.x};
}

inline constexpr Vec2 upward{0, -1};

// Setups store this enum by number: append, and never reorder.
enum class ArenaId : std::uint8_t { Stadium, Hoops, Volley, Moon };
inline constexpr int arenaCount = 4;

enum class GoalKind : std::uint8_t {
    InWall, ///< The whole ball must cross the line of the side wall. Karts drive over the opening.
    Hoop,   ///< The ball must drop into a basket on the side wall.
    Floor,  ///< The ball must touch the floor of the other half. Karts stay in their own.
};

/// An opening in each side wall.
struct WallGoal {
    float crossbarY = 0;
    float sillY = 0;
    float depth = 0;
    float sillRise = 0; ///< Toward the back of the goal, so that no ball rests on the line.
};

/// A rod with round ends that stops the ball, and that karts pass. Its x is measured from the middle of the
/// arena, and it stands on both sides.
struct Bar {
    Vec2 from; ///< The end that is nearer to the middle.
    Vec2 to;
    float radius = 0;
};

/// The inside of each basket, against the side wall.
struct Basket {
    float rimY = 0;
    float bottomY = 0;
    float bottomWidth = 0;
    Bar shield; ///< A sloping lid, while the goals are shielded.
};

/// The shape of an arena, in field units: a box with round corners, the same on both sides of the middle.
struct Arena {
    ArenaId id = ArenaId::Stadium;
    Vec2 field;          ///< The size of what is shown. A pointer's position is within it.
    float halfWidth = 0; ///< From the middle to a side wall.
    float ceilingY = 0;
    float floorY = 0;
    float ceilingCorner = 0; ///< The radius of the two upper corners,
    float floorCorner = 0;   ///< and of the two lower ones.
    GoalKind goalKind = GoalKind::InWall;
    WallGoal goal;             ///< For GoalKind::InWall.
    Basket basket;             ///< For GoalKind::Hoop.
    std::span<const Bar> bars; ///< The basket's side and bottom, or the net. The first starts at its top.

    constexpr float middleX() const { return field.x / 2; }
    /// How far a point lies beyond the middle, toward the goal that `team` attacks.
    constexpr float upfield(Vec2 point, int team) const
    {
        return (point.x - middleX()) * attackDirection(team);
    }
};

/// How a round body meets something else.
struct Contact {
    Vec2 normal;     ///< The way out for the body.
    float depth = 0; ///< Of the overlap. A gap is negative.
};

/// With a single point. A body that is centred on it leaves upward.
inline Contact pointContact(Vec2 centre, float radius, Vec2 point)
{
    const float distance = length(centre - point);
    return {distance > 0 ? (centre - point) / distance : upward, radius - distance};
}

/// With the floor, walls and ceiling, as if there were no goals. Karts stay within these.
inline Contact wallContact(Vec2 centre, float radius, const Arena& arena)
{
    // The walls are all that lies one corner radius away from a smaller, square-cornered box.
    const float top = arena.ceilingY + arena.ceilingCorner;
    const float corner = centre.y < top ? arena.ceilingCorner : arena.floorCorner;
    const Vec2 inward =
        clamped(centre, {arena.middleX() - arena.halfWidth + corner, top},
                {arena.middleX() + arena.halfWidth - corner, arena.floorY - arena.floorCorner}) -
        centre;
    if (inward.x == 0) {
        return {{0, signOf(inward.y)}, std::abs(inward.y) + radius - corner};
    }
    const float distance = length(inward);
    return {inward / distance, distance + radius - corner};
}

/// With the nearest part of the whole arena, goals and bars included. The ball stays within this.
/// Shields shut the goals in walls, and the baskets.
Contact arenaContact(Vec2 centre, float radius, const Arena& arena, bool shielded = false);

/// The team that has scored, if a ball of this size is in a goal.
std::optional<int> scorerAt(Vec2 centre, float radius, const Arena& arena);

/// Whether a ball of this size touches a crossbar, a sill, a basket's rim or the top of the net.
bool touchesPost(Vec2 centre, float radius, const Arena& arena);

/// The middle of the way into the goal that `team` defends.
Vec2 goalMouth(int team, const Arena& arena);

} // namespace game::league
