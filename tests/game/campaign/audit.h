#pragma once

#include "game/campaign/world.h"

namespace game::campaign {

/// Watches games from outside, tick by tick, for anything that appears unfairly.
struct Audit {
    void watch(const World& world)
    {
        for (const Enemy& enemy : world.enemies) {
            if (enemy.age == 1 && enemy.kind->role != Role::Boss && enemy.kind->role != Role::Part) {
                noteAppearance(world, enemy.at - enemy.velocity, enemy.kind->outerRadius());
            }
        }
        for (const Bullet& bullet : world.bullets) {
            if (bullet.age <= 1) {
                noteBullet(world, bullet);
            }
        }
        shotsFromOffScreen +=
            std::ranges::count_if(world.strikes, [](const Strike& strike) { return !inField(strike.at); });
    }

    std::int64_t appearances = 0;
    std::int64_t shotsFromOffScreen = 0;
    float leastGap = fieldSize.x; ///< Between a bird and the edge of something new.

private:
    void noteBullet(const World& world, const Bullet& bullet)
    {
        const Vec2 muzzle = bullet.at - bullet.velocity * bullet.age;
        shotsFromOffScreen += inField(muzzle) ? 0 : 1;
        noteAppearance(world, muzzle, bullet.kind->radius);
    }

    void noteAppearance(const World& world, Vec2 at, float radius)
    {
        ++appearances;
        for (const Bird& bird : world.birds) {
            if (bird.flying()) {
                leastGap = std::min(leastGap, length(bird.at - at) - radius);
            }
        }
    }
};

} // namespace game::campaign
