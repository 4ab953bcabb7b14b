#include "game/campaign/enemy.h"

#include "game/campaign/world.h"

namespace game::campaign {
namespace {

constexpr float leavingMargin = 100;
constexpr int flinchTicks = 6;

void admitArrivals(World& world)
{
    const auto isDue = [&world](const Arrival& arrival) { return arrival.tick <= world.tick; };
    for (const Arrival& arrival : world.arrivals) {
        if (isDue(arrival) && !world.crowdsBird(arrival.enemy.at, arrival.enemy.kind->outerRadius())) {
            world.enemies.push_back(arrival.enemy);
            world.enemies.back().id = ++world.lastEnemyId;
        }
    }
    std::erase_if(world.arrivals, isDue);
}

} // namespace

Enemy newEnemy(const EnemyKind& kind, Vec2 at, float heading)
{
    return {.kind = &kind,
            .at = at,
            .velocity = direction(heading) * perTick(kind.speed),
            .post = at,
            .health = kind.health,
            .immune = kind.role != Role::Foe};
}

void send(World& world, const Enemy& enemy, int delayTicks)
{
    world.arrivals.push_back({world.tick + 1 + delayTicks, enemy});
}

void moveEnemies(World& world)
{
    admitArrivals(world);
    world.wells.clear();
    for (Enemy& enemy : world.enemies) {
        ++enemy.age;
        enemy.flinchTicks = std::max(0, enemy.flinchTicks - 1);
        if (enemy.kind->act != nullptr) {
            enemy.kind->act(world, enemy);
        }
        enemy.at += enemy.velocity;
        if (enemy.kind->role == Role::Well) {
            world.wells.push_back(enemy.at);
        }
    }
}

void hurt(World& world, Enemy& enemy, int damage, int player)
{
    enemy.health = std::max(0, enemy.health - damage);
    enemy.flinchTicks = flinchTicks;
    world.score.sustainChain();
    if (enemy.health == 0 && enemy.kind->role == Role::Foe) {
        const int points = world.score.countKill(enemy.kind->points);
        world.events.push_back({EventKind::EnemyDestroyed, enemy.at, points, player});
    }
}

void removeEnemies(World& world)
{
    const auto isGone = [](const Enemy& enemy) {
        return enemy.kind->role != Role::Boss && (enemy.health == 0 || !inField(enemy.at, leavingMargin));
    };
    for (Enemy& enemy : world.enemies) {
        if (!isGone(enemy)) {
            continue;
        }
        std::erase_if(world.strikes, [&enemy](const Strike& strike) { return strike.owner == enemy.id; });
        if (enemy.health == 0) {
            dropGift(world, enemy.cargo, enemy.at);
            if (enemy.kind->lastAct != nullptr) {
                enemy.kind->lastAct(world, enemy);
            }
        }
    }
    std::erase_if(world.enemies, isGone);
}

} // namespace game::campaign
