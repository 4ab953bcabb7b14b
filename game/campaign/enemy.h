#pragma once

#include "game/campaign/pickup.h"
#include "game/campaign/shapes.h"
#include "game/campaign/species.h"
#include "game/core/ticks.h"

namespace game::campaign {

struct Enemy;

/// What an enemy does in one tick: it sets its velocity and fires.
using Behaviour = void (*)(World& world, Enemy& self);

enum class Role : std::uint8_t {
    Foe,
    Boss, ///< Stays when its health runs out: BossFight decides what follows.
    Part, ///< Of a boss. It moves with the body, and hurts it as it breaks.
    Well, ///< Cannot be hurt, and pulls.
};

struct EnemyKind {
    Species species = Species::Pig;
    float radius = 0;    ///< Of its body, for shots and birds alike.
    float halfWidth = 0; ///< A wide body is a circle drawn out this far to each side.
    int health = 1;
    int points = 0;
    float speed = 0; ///< Units a second.
    Behaviour act = nullptr;
    Behaviour whenDestroyed = nullptr;
    Role role = Role::Foe;
    bool shielded = false; ///< On the quarter that it faces.

    float outerRadius() const { return radius + halfWidth; }
};

struct Enemy {
    const EnemyKind* kind = nullptr;
    Vec2 at;
    Vec2 velocity;
    Vec2 post;               ///< Where it is to stay, if it is of a kind that does. A part's is on its body.
    float turn = 0;          ///< Degrees a second, if it is of a kind that flies curves.
    float facing = downward; ///< Where its nose, gun or shield points.
    Gift cargo = Gift::None;
    int health = 1;
    int id = 0;    ///< From 1.
    int owner = 0; ///< The id of a part's body.
    int age = 0;
    bool immune = false;

    /// Whether it can be hurt now.
    bool exposed() const { return health > 0 && !immune && inPlainSight(at); }
    bool touches(Vec2 point, float radius) const
    {
        const Vec2 way = point - at;
        return within({std::max(std::abs(way.x) - kind->halfWidth, 0.F), way.y}, kind->radius + radius);
    }

    // Its clock, in seconds since it arrived.
    float seconds() const { return static_cast<float>(age) / ticksPerSecond; }
    bool reaches(double time) const { return age == ticksIn(time); }
    bool every(double period, double first = 0) const
    {
        return age >= ticksIn(first) && (age - ticksIn(first)) % ticksIn(period) == 0;
    }
    /// True in the first `length` seconds of each period.
    bool during(double length, double period) const { return age % ticksIn(period) < ticksIn(length); }
    /// Swings from 0 to 1, to -1 and back in each period.
    float swing(float period) const { return direction(seconds() / period * fullCircle).y; }

    /// Flies toward a place at up to its speed, and slows as it comes near.
    void glideTo(Vec2 place) { velocity = limited((place - at) / 14, perTick(kind->speed)); }
};

/// Flies to its post, and back up after `seconds`. Returns whether that time has yet to come.
bool holdPost(Enemy& self, double seconds);

/// An enemy that is on its way.
struct Arrival {
    int tick = 0;
    Enemy enemy;
};

/// An enemy at full health that flies at its kind's speed.
Enemy newEnemy(const EnemyKind& kind, Vec2 at, float heading = downward);
/// Lets an enemy arrive in the next tick or later. One that would appear on a bird stays away.
void send(World& world, const Enemy& enemy, int delayTicks = 0);
void moveEnemies(World& world);
void hurt(World& world, Enemy& enemy, int damage, int player);
/// Removes those that are destroyed or have left.
void removeEnemies(World& world);

} // namespace game::campaign
