#pragma once

#include "game/campaign/world.h"

namespace game::campaign {

/// The means by which a wave sends its enemies in. Times are in seconds from the start of the wave.
/// Half of all waves are mirrored, so a wave is written for one side only.
class Squad {
public:
    Squad(World& world, Random& random) : m_world(world), m_random(random), m_mirrored(random.chance(0.5F)) {}

    /// Enters at the top.
    void drop(const EnemyKind& kind, double time, float x, float heading = downward, float turn = 0);
    /// Enters at the left.
    void cross(const EnemyKind& kind, double time, float y, float heading = 0, float turn = 0);
    /// Enters at the top and flies to a post.
    void post(const EnemyKind& kind, double time, Vec2 place);
    /// Enters at the top, `offset` to one side of the line at `x`, which is its post.
    void dropBeside(const EnemyKind& kind, double time, float x, float offset);
    /// Books the time for a gate. Fails if it would close the way through the last one.
    bool reserveGate(double time, double leastSecondsApart);
    /// A carrier with a pick-up, if there is one to bring.
    void deliver(Gift gift);

    float between(float low, float high) { return m_random.between(low, high); }
    int pick(int easy, int normal, int hard, int expert) const
    {
        return m_world.pick(easy, normal, hard, expert);
    }

private:
    void add(Enemy enemy, double time);

    World& m_world;
    Random& m_random;
    bool m_mirrored;
};

using Wave = void (*)(Squad& squad);

} // namespace game::campaign
