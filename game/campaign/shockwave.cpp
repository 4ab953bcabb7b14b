#include "game/campaign/shockwave.h"

#include "game/campaign/world.h"

namespace game::campaign {

void moveShockwaves(World& world)
{
    for (Shockwave& wave : world.shockwaves) {
        wave.radius += world.tuning->shockwaveSpeed;
        cancelBullets(world, wave.yield, [&wave](Vec2 at) { return within(at - wave.at, wave.radius); });
        for (Enemy& enemy : world.enemies) {
            if (wave.damage > 0 && enemy.exposed() && enemy.touches(wave.at, wave.radius) &&
                std::ranges::count(wave.victims, enemy.id) == 0) {
                wave.victims.push_back(enemy.id);
                hurt(world, enemy, wave.damage, wave.player);
            }
        }
    }
    std::erase_if(world.shockwaves, [](const Shockwave& wave) { return wave.radius >= wave.reach; });
}

} // namespace game::campaign
