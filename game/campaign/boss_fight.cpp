#include "game/campaign/boss_fight.h"

namespace game::campaign {
namespace {

constexpr Vec2 entrance{midField, -150};

int phaseHealth(const World& world, const Boss& boss)
{
    const bool together = std::ranges::count_if(world.birds, &Bird::flying) > 1;
    return static_cast<int>(boss.body.health * world.level().bossHealthShare *
                            (together ? world.tuning->coopBossHealthShare : 1));
}

} // namespace

BossFight::BossFight(World& world, const Boss& boss)
    : m_boss(&boss), m_id(++world.lastEnemyId), m_phaseHealth(phaseHealth(world, boss)),
      m_health(m_phaseHealth), m_restTicks(world.tuning->bossWarningTicks)
{
    Enemy body = newEnemy(boss.body, entrance);
    body.id = m_id;
    body.health = m_phaseHealth;
    world.enemies.push_back(body);
    world.events.push_back({EventKind::BossArrived, bossHome});
}

void BossFight::step(World& world)
{
    Enemy& body = *world.findEnemy(m_id);
    if (m_restTicks > 0) {
        body.glideTo(bossHome);
        body.age = 0;
        body.immune = --m_restTicks > 0;
        world.score.sustainChain();
        return;
    }
    if (body.age > world.tuning->bossPatienceTicks) {
        body.health = std::max(0, body.health - m_phaseHealth / world.tuning->bossBurnOutTicks - 1);
    }
    m_health = body.health;
    if (body.health > 0) {
        m_boss->phases.at(m_phase)(world, body);
    } else {
        endPhase(world, body);
    }
}

BossStatus BossFight::status() const
{
    const int left = (bossPhaseCount - 1 - m_phase) * m_phaseHealth + m_health;
    return {m_phase, static_cast<float>(left) / (bossPhaseCount * m_phaseHealth)};
}

void BossFight::endPhase(World& world, Enemy& body)
{
    // A boss that burns out pays nothing, so that drawing a fight out for near misses does not pay either.
    const bool beaten = body.age <= world.tuning->bossPatienceTicks;
    const int points = world.score.countKill(beaten ? m_boss->body.points : 0);
    ++m_phase;
    world.events.push_back({won() ? EventKind::BossDestroyed : EventKind::BossPhaseEnded, body.at, points});
    if (m_phase == 2) {
        dropGift(world, Gift::Weapon, body.at);
    }

    m_restTicks = world.tuning->bossRestTicks;
    m_health = body.health = m_phaseHealth;
    body.immune = true;
    world.shockwaves.push_back({.at = body.at});
    for (Bird& bird : world.birds) {
        bird.safeTicks = std::max(bird.safeTicks, m_restTicks);
    }
    world.strikes.clear();
    world.arrivals.clear();
    std::erase_if(world.enemies, [this](const Enemy& enemy) { return won() || enemy.id != m_id; });
}

} // namespace game::campaign
