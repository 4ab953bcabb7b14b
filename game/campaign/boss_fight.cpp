#include "game/campaign/boss_fight.h"

namespace game::campaign {
namespace {

constexpr Vec2 entrance{midField, -150};
constexpr int countdownSeconds = 5;

int baseHealth(const World& world, const Boss& boss)
{
    const bool together = std::ranges::count_if(world.birds, &Bird::flying) > 1;
    return static_cast<int>(boss.body.health * world.level().bossHealthShare *
                            (together ? world.tuning->coopBossHealthShare : 1));
}

} // namespace

BossFight::BossFight(World& world, const Boss& boss, Terms terms)
    : m_boss(&boss), m_midBoss(terms.midBoss), m_id(world.lastEnemyId + 1),
      m_baseHealth(baseHealth(world, boss)), m_restTicks(terms.entranceTicks)
{
    for (const BossPhase& phase : boss.phases) {
        if (terms.only == BossPhaseId::Unnamed ? world.difficulty >= phase.easiest : phase.id == terms.only) {
            m_phases.push_back(&phase);
        }
    }
    world.lastEnemyId = m_id + static_cast<int>(boss.mounts.size());
    Enemy body = newEnemy(boss.body, entrance);
    body.id = m_id;
    world.enemies.push_back(body);
    preparePhase(world);
    world.events.push_back({m_midBoss ? EventKind::MidBossArrived : EventKind::BossArrived, bossHome});
}

void BossFight::step(World& world)
{
    Enemy& body = *world.findEnemy(m_id);
    if (m_restTicks > 0) {
        rest(world, body);
        return;
    }
    m_phaseTicks = body.age;
    const int left = ticksLeft();
    if (left < 0) {
        body.health = std::max(0, body.health - fullHealth() / world.tuning->bossBurnOutTicks - 1);
    } else if (left > 0 && left <= ticksIn(countdownSeconds) && left % ticksPerSecond == 0 &&
               phase().id != BossPhaseId::Unnamed) {
        world.events.push_back({EventKind::BossTimerBeat, body.at, left / ticksPerSecond});
    }
    m_health = body.health;
    if (body.health > 0) {
        phase().act(world, body);
    } else {
        endPhase(world, body.at);
    }
}

BossStatus BossFight::status(const World& world) const
{
    const int count = static_cast<int>(m_phases.size());
    const float share = static_cast<float>(m_health) / fullHealth();
    return {.species = m_boss->body.species,
            .id = phase().id,
            .phase = m_phase,
            .phaseCount = count,
            .health = (count - 1 - m_phase + share) / count,
            .phaseHealth = share,
            .ticksLeft = std::max(0, ticksLeft()),
            .captureBonus = captureBonus(world) * world.score.multiplier(),
            .resting = m_restTicks > 0};
}

void BossFight::addTo(Checksum& sum) const
{
    sum.add(m_phases.size(), m_midBoss, m_id, m_baseHealth, m_restTicks, m_phase, m_health, m_phaseTicks,
            m_earlierHitsAndBombs);
}

int BossFight::captureBonus(const World& world) const
{
    if (ticksLeft() < 0 || (m_restTicks == 0 && world.hitsAndBombs != m_earlierHitsAndBombs)) {
        return 0;
    }
    const int full = m_boss->body.points * world.tuning->captureBonusShare;
    return full - full / 2 * m_phaseTicks / ticksIn(phase().seconds);
}

void BossFight::preparePhase(World& world)
{
    Enemy& body = *world.findEnemy(m_id);
    m_phaseTicks = 0;
    m_health = body.health = fullHealth();
    body.immune = true;
    const Vec2 centre = body.at;
    int id = m_id;
    for (const Vec2 mount : m_boss->mounts) {
        Enemy part = newEnemy(m_boss->part, centre + mount);
        part.post = mount;
        part.owner = m_id;
        part.id = ++id;
        world.enemies.push_back(part);
    }
}

void BossFight::rest(World& world, Enemy& body)
{
    body.glideTo(bossHome);
    body.age = 0;
    body.immune = --m_restTicks > 0;
    world.score.sustainChain();
    if (m_restTicks == 0) {
        m_earlierHitsAndBombs = world.hitsAndBombs;
        world.events.push_back({EventKind::BossPhaseStarted, body.at, static_cast<int>(phase().id)});
    }
}

void BossFight::payForPhase(World& world, Vec2 at) const
{
    // A boss that burns out pays nothing, so that drawing a fight out for near misses does not pay either.
    const bool beaten = ticksLeft() >= 0;
    if (const int bonus = captureBonus(world); bonus > 0) {
        world.events.push_back({.kind = EventKind::BossPhaseCaptured,
                                .at = at,
                                .amount = world.score.countCapture(bonus),
                                .subject = static_cast<int>(phase().id)});
    } else if (!beaten) {
        world.events.push_back({EventKind::BossPhaseTimedOut, at});
    }
    const int points = world.score.countKill(beaten ? m_boss->body.points : 0);
    const EventKind defeat = m_midBoss ? EventKind::MidBossDestroyed : EventKind::BossDestroyed;
    world.events.push_back(
        {m_phase + 1 == std::ssize(m_phases) ? defeat : EventKind::BossPhaseEnded, at, points});
    dropGift(world, phase().gift, at);
    world.shockwaves.push_back({.at = at, .yield = beaten ? GemKind::Plain : GemKind::None});
}

void BossFight::endPhase(World& world, Vec2 at)
{
    payForPhase(world, at);
    ++m_phase;
    m_restTicks = world.tuning->bossRestTicks;
    for (Bird& bird : world.birds) {
        bird.safeTicks = std::max(bird.safeTicks, m_restTicks);
    }
    world.strikes.clear();
    world.arrivals.clear();
    for (const Enemy& enemy : world.enemies) {
        // A carrier that was still in the sky as a mid-boss came does not take its gift with it.
        dropGift(world, enemy.cargo, enemy.at);
    }
    std::erase_if(world.enemies, [this](const Enemy& enemy) { return won() || enemy.id != m_id; });
    if (!won()) {
        preparePhase(world);
    }
}

} // namespace game::campaign
