#include "game/campaign/squad.h"

namespace game::campaign {
namespace {

/// Far enough out to be unseen, and clear of a bird at the edge.
constexpr float aboveField = -48;
constexpr float leftOfField = -56;

} // namespace

void Squad::drop(const EnemyKind& kind, double time, float x, float heading, float turn)
{
    Enemy enemy = newEnemy(kind, {x, aboveField}, heading);
    enemy.turn = turn;
    add(enemy, time);
}

void Squad::cross(const EnemyKind& kind, double time, float y, float heading, float turn)
{
    Enemy enemy = newEnemy(kind, {leftOfField, y}, heading);
    enemy.turn = turn;
    add(enemy, time);
}

void Squad::post(const EnemyKind& kind, double time, Vec2 place)
{
    Enemy enemy = newEnemy(kind, {place.x, aboveField});
    enemy.post = place;
    add(enemy, time);
}

void Squad::dropBeside(const EnemyKind& kind, double time, float x, float offset)
{
    Enemy enemy = newEnemy(kind, {x + offset, aboveField});
    enemy.post.x = x;
    add(enemy, time);
}

bool Squad::reserveGate(double time, double leastSecondsApart)
{
    const int tick = m_world.tick + ticksIn(time);
    if (tick < m_world.nextGateTick) {
        return false;
    }
    m_world.nextGateTick = tick + ticksIn(leastSecondsApart);
    return true;
}

void Squad::deliver(Gift gift)
{
    if (gift == Gift::None) {
        return;
    }
    Enemy enemy = newEnemy(*m_world.tuning->carrier, {between(200, 320), aboveField});
    enemy.cargo = gift;
    add(enemy, 0);
}

void Squad::add(Enemy enemy, double time)
{
    if (m_mirrored) {
        enemy.at.x = fieldSize.x - enemy.at.x;
        enemy.post.x = fieldSize.x - enemy.post.x;
        enemy.velocity.x = -enemy.velocity.x;
        enemy.turn = -enemy.turn;
    }
    send(m_world, enemy, ticksIn(time));
}

} // namespace game::campaign
