#include "game/campaign/bomb.h"

#include "game/campaign/world.h"

namespace game::campaign {

void dropBomb(World& world, Bird& bird)
{
    const BombTuning& bomb = world.tuningOf(bird).bomb;
    --bird.bombs;
    ++world.hitsAndBombs;
    bird.safeTicks = std::max(bird.safeTicks, bomb.safeTicks);
    if (bomb.kind == BombKind::Wave) {
        world.shockwaves.push_back(
            {.at = bird.at, .damage = bomb.damage, .player = bird.player, .yield = GemKind::Plain});
    } else {
        world.blazes.push_back({bomb.kind, bird.at, bomb.radius, bird.player, bomb.burnTicks});
    }
    world.events.push_back({EventKind::BombDropped, bird.at, static_cast<int>(bomb.kind), bird.player});
}

void moveBlazes(World& world)
{
    constexpr int ticksPerPulse = 10;

    for (Blaze& blaze : world.blazes) {
        const Bird& bird = world.birds[blaze.player];
        if (blaze.kind == BombKind::Lance) {
            blaze.at = bird.at;
        }
        cancelBullets(world, GemKind::Plain,
                      [&blaze](Vec2 at) { return within(at - blaze.nearestTo(at), blaze.radius); });
        if (--blaze.ticksLeft % ticksPerPulse != 0) {
            continue;
        }
        for (Enemy& enemy : world.enemies) {
            if (enemy.exposed() && enemy.touches(blaze.nearestTo(enemy.at), blaze.radius)) {
                hurt(world, enemy, world.tuningOf(bird).bomb.damage, blaze.player);
            }
        }
    }
    std::erase_if(world.blazes, [](const Blaze& blaze) { return blaze.ticksLeft <= 0; });
}

} // namespace game::campaign
