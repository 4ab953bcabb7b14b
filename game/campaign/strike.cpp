#include "game/campaign/strike.h"

#include "game/campaign/world.h"

namespace game::campaign {
namespace {

void goOff(World& world, const Strike& strike)
{
    world.raiseOnce({EventKind::HeavyAttack, strike.at});
    fire(world, strike.at, strike.degrees, strike.volley);
    if (strike.damage == 0) {
        return;
    }
    for (Enemy& enemy : world.enemies) {
        if (enemy.exposed() && enemy.touches(strike.nearestTo(enemy.at), strike.radius)) {
            hurt(world, enemy, strike.damage, 0);
        }
    }
}

} // namespace

int warningTicks(const World& world)
{
    return static_cast<int>(world.tuning->warningTicks * world.level().warningShare);
}

void announce(World& world, Strike strike)
{
    if (inPlainSight(strike.at)) {
        strike.warningTicks = warningTicks(world);
        world.strikes.push_back(strike);
        world.raiseOnce({EventKind::AttackAnnounced, strike.at});
    }
}

void moveStrikes(World& world)
{
    for (Strike& strike : world.strikes) {
        if (const Enemy* owner = world.findEnemy(strike.owner)) {
            strike.velocity = owner->velocity;
        }
        strike.at += strike.velocity;
        strike.degrees += strike.spin;
        if (strike.warningTicks == 0) {
            --strike.burnTicks;
        } else if (--strike.warningTicks == 0) {
            goOff(world, strike);
        }
    }
    std::erase_if(world.strikes, [](const Strike& strike) {
        return (strike.warningTicks == 0 && strike.burnTicks <= 0) || !inPlainSight(strike.at);
    });
}

} // namespace game::campaign
