#include "ui/modes/campaign/boss_show.h"

#include "ui/modes/campaign/names.h"
#include "ui/modes/campaign/sprites.h"
#include "ui/view/easing.h"
#include "ui/view/effect_art.h"

namespace ui::campaign {
namespace {

using namespace game::campaign;
using game::EventKind;

constexpr Sprite smokeSprite = fx::smoke.tinted(0xFF484058).scaled(0.7F);
constexpr Sprite raySprite = fx::streak.tinted(0xFFFFC050).scaled(5);
constexpr Burst smoke{.sprite = &smokeSprite,
                      .life = 40,
                      .speed = 1.2F,
                      .cone = 50,
                      .size = 0.3F,
                      .endSize = 1,
                      .drag = 0.99F,
                      .opacity = 0.7F,
                      .layer = Layer::Sparks};
constexpr Burst flame{.sprite = &fx::fire,
                      .life = 16,
                      .speed = 1.2F,
                      .cone = 60,
                      .size = 0.34F,
                      .endSize = 0.12F,
                      .drag = 1,
                      .layer = Layer::Sparks};
constexpr Burst rays{.sprite = &raySprite,
                     .count = 22,
                     .life = 34,
                     .speed = 20,
                     .scatter = 50,
                     .size = 1.3F,
                     .endSize = 0.6F,
                     .drag = 0.94F,
                     .pointed = true};

// Shots land many times a second, so a whole boss must brighten too little to count as a flash.
constexpr float flinchLight = 0.2F;

float damageOf(const Status& status)
{
    return status.boss ? 1 - status.boss->health : 0;
}

const Enemy* bossIn(const World& world)
{
    const auto boss = std::ranges::find_if(
        world.enemies, [](const Enemy& enemy) { return rigOf(enemy.kind->species) != nullptr; });
    return boss == world.enemies.end() ? nullptr : &*boss;
}

} // namespace

void BossShow::follow(const Shooter& game, const game::Events& events, Fireworks& fireworks)
{
    m_recoil = std::max(0.F, m_recoil - 0.1F);
    m_winceTicks = std::max(0, m_winceTicks - 1);
    const Enemy* boss = bossIn(game.world());
    for (const game::Event& event : events) {
        const bool brief = event.kind == EventKind::MidBossDestroyed;
        if ((brief || event.kind == EventKind::BossDestroyed) && m_species) {
            // The next wave does not wait for a mid-boss to die.
            m_wreck = {*m_species, event.at, brief ? deathTicks * 2 / 3 : 0};
            m_species.reset();
        } else if (boss != nullptr) {
            reactTo(event, *boss, fireworks);
        }
    }
    if (boss != nullptr) {
        m_species = boss->kind->species;
        // The holes take turns to smoke.
        const std::size_t hole = game.world().tick % 12;
        if (hole % 3 == 0 && hole / 3 < scarsAt(damageOf(game.status()))) {
            const Vec2 at = boss->at + rigOf(*m_species)->scars.at(hole / 3);
            fireworks.add(smoke, at, 1, -downward);
            fireworks.add(flame, at, 1, -downward);
        }
    }
    if (m_wreck) {
        burn(*m_wreck, fireworks);
        if (++m_wreck->age > deathTicks + wreckageTicks) {
            m_wreck.reset();
        }
    }
}

void BossShow::reactTo(const game::Event& event, const Enemy& boss, Fireworks& fireworks)
{
    const EnemyLook& look = lookOf(boss.kind->species);
    if (event.kind == EventKind::BossPhaseEnded) {
        m_winceTicks = game::ticksIn(1.1);
        for (const Vec2 scar : rigOf(look.species)->scars) {
            fireworks.explode(boss.at + scar, 24, look.debris, Layer::Sparks);
        }
        fireworks.shake(6);
    } else if (event.kind == EventKind::BombDropped || event.kind == EventKind::PartBroken) {
        m_winceTicks = game::ticksIn(0.9);
    } else if (event.kind == EventKind::HeavyAttack ||
               (event.kind == EventKind::EnemyFired && m_recoil == 0 && boss.touches(event.at, 30))) {
        m_recoil = 1;
    }
}

void BossShow::burn(Wreck& wreck, Fireworks& fireworks)
{
    constexpr int ticksPerBlast = 7;
    const EnemyLook& look = lookOf(wreck.species);
    const auto somewhere = [&] {
        return wreck.at + Vec2{look.sprite.size.x * m_random.between(-0.42F, 0.42F),
                               look.sprite.size.y * m_random.between(-0.1F, 0.4F)};
    };
    if (wreck.age < deathTicks) {
        wreck.at.y += 0.3F;
        if (wreck.age % ticksPerBlast == 0) {
            fireworks.explode(somewhere(), m_random.between(14, 22), look.debris, Layer::Sparks);
            fireworks.shake(3);
        }
    } else if (wreck.age == deathTicks) {
        fireworks.add(rays, wreck.at);
        fireworks.explode(wreck.at, std::min(72.F, look.sprite.size.x / 2), look.debris);
        for (int blast = 0; blast < 4; ++blast) {
            fireworks.explode(somewhere(), 32, look.debris);
        }
        fireworks.shake(12);
    }
}

void BossShow::draw(Scene& scene, const Moment& moment, const Status& status) const
{
    enlist(scene.cast, smokeSprite, raySprite);
    enlistBoss(scene.cast, *rigOf(bossOf(status.stage)));
    enlistBoss(scene.cast, *rigOf(midBossOf(status.stage)));
    if (const Enemy* boss = bossIn(moment.world)) {
        const float flinch = moment.flinches.of(*boss);
        // Under steady fire it winces now and then, or its own face would never be seen.
        const bool wincing = m_winceTicks > 0 || (flinch > 0 && boss->during(0.4, 1.7));
        const Expression usual = damageOf(status) > 0.6F ? Expression::Furious : Expression::Smug;
        drawBoss(scene[Layer::Actors], *rigOf(boss->kind->species),
                 {.at = moment.place(*boss) +
                        Vec2{m_winceTicks > 0 ? 2 * swing(moment.time(), 5) : 0, -2 * flinch},
                  .time = moment.time(),
                  .expression = wincing ? Expression::Wincing : usual,
                  .damage = damageOf(status),
                  .recoil = m_recoil * m_recoil,
                  .brighten = flinchLight * flinch});
    }
    if (m_wreck) {
        enlistBoss(scene.cast, *rigOf(m_wreck->species)); // In Daily it falls through the next stage's sky.
        const float age = m_wreck->age - moment.ticksBehind;
        const float heat = progress(age, 0, deathTicks);
        const bool whole = age < deathTicks;
        drawBoss(scene[Layer::Actors], *rigOf(m_wreck->species),
                 {.at = m_wreck->at + Vec2{whole ? (1 + 3 * heat) * swing(age, 5) : 0, 0},
                  .time = 3 * std::min<float>(age, deathTicks),
                  .expression = Expression::Beaten,
                  .damage = 1,
                  .brighten = whole ? 0.6F * heat * heat : 0,
                  .brokenFor = std::max(0.F, age - deathTicks)});
    }
}

} // namespace ui::campaign
