#include "game/campaign/enemy.h"

#include "game/campaign/world.h"

namespace game::campaign {
namespace {

constexpr float leavingMargin = 100;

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

void breakPart(World& world, const Enemy& part, int player)
{
    world.events.push_back({EventKind::PartBroken, part.at, world.score.countKill(part.kind->points), player,
                            static_cast<int>(part.kind->species)});
    dropGems(world, part, player);
    if (Enemy* body = world.findEnemy(part.owner)) {
        const int damage = static_cast<int>(part.kind->health * world.tuning->partDamageShare);
        body->health = std::max(0, body->health - damage);
    }
}

} // namespace

bool holdPost(Enemy& self, double seconds)
{
    if (self.age < ticksIn(seconds)) {
        self.glideTo(self.post);
        return true;
    }
    self.velocity.y -= perTick(perTick(200));
    return false;
}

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
        if (enemy.kind->act != nullptr) {
            enemy.kind->act(world, enemy);
        }
        if (const Enemy* body = enemy.kind->role == Role::Part ? world.findEnemy(enemy.owner) : nullptr) {
            enemy.velocity = body->at + enemy.post - enemy.at;
            enemy.immune = body->immune;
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
    world.score.sustainChain();
    if (enemy.health == 0 && enemy.kind->role == Role::Foe) {
        const int points = world.score.countKill(enemy.kind->points);
        world.events.push_back(
            {EventKind::EnemyDestroyed, enemy.at, points, player, static_cast<int>(enemy.kind->species)});
        dropGems(world, enemy, player);
        fireAimed(world, enemy.at, world.tuning->revenge);
    } else if (enemy.health == 0 && enemy.kind->role == Role::Part) {
        breakPart(world, enemy, player);
    }
}

void removeEnemies(World& world)
{
    const auto isGone = [](const Enemy& enemy) {
        const bool left = enemy.kind->role != Role::Part && !inField(enemy.at, leavingMargin);
        return enemy.kind->role != Role::Boss && (enemy.health == 0 || left);
    };
    for (Enemy& enemy : world.enemies) {
        if (!isGone(enemy)) {
            continue;
        }
        std::erase_if(world.strikes, [&enemy](const Strike& strike) { return strike.owner == enemy.id; });
        if (enemy.health == 0) {
            dropGift(world, enemy.cargo, enemy.at);
            if (enemy.kind->whenDestroyed != nullptr) {
                enemy.kind->whenDestroyed(world, enemy);
            }
        }
    }
    std::erase_if(world.enemies, isGone);
}

} // namespace game::campaign
