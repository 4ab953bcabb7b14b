#include "ui/modes/campaign/effects.h"

#include "ui/modes/campaign/bird_looks.h"
#include "ui/modes/campaign/sprites.h"
#include "ui/view/effect_art.h"

namespace ui::campaign {
namespace {

using namespace game::campaign;

constexpr Sprite dullSpark = fx::streak.tinted(0xFF8898C8);
constexpr Sprite dullFront = fx::wave.tinted(0xFF8898C8).scaled(0.4F);
constexpr Sprite coolSparkle = fx::sparkle.tinted(0xFF50D0FF);
constexpr Sprite coolRing = fx::ring.tinted(0xFF50D0FF);
constexpr Sprite coolGlow = fx::glow.tinted(0xFF50D0FF).scaled(2);
constexpr Sprite coolShard = fx::shard.tinted(0xFF70D8FF);
constexpr Sprite coolRay = fx::streak.tinted(0xFF50D0FF).scaled(4);
constexpr Sprite goldSparkle = fx::sparkle.tinted(0xFFFFD850);
constexpr Sprite goldRing = fx::ring.tinted(0xFFFFC832);
constexpr Sprite goldRay = fx::streak.tinted(0xFFFFC832).scaled(4);
constexpr Sprite eggShell = fx::shard.tinted(0xFFF4D8B0);
constexpr Sprite hotGlow = fx::glow.tinted(0xFFFF40A0);

constexpr Burst impact{.life = 5, .size = 1.1F, .endSize = 0.5F, .light = true, .layer = Layer::Sparks};
constexpr Burst hitSparks{.count = 3,
                          .life = 11,
                          .speed = 7,
                          .cone = 170,
                          .size = 0.8F,
                          .endSize = 0.4F,
                          .drag = 0.88F,
                          .pointed = true,
                          .layer = Layer::Sparks};
constexpr Burst glance{.sprite = &dullSpark,
                       .count = 2,
                       .life = 18,
                       .speed = 9,
                       .cone = 30,
                       .size = 1.3F,
                       .drag = 0.96F,
                       .pointed = true,
                       .layer = Layer::Sparks};
constexpr Burst armour{
    .sprite = &dullFront, .life = 9, .size = 0.8F, .endSize = 1.3F, .layer = Layer::Sparks};
constexpr Burst enemyMuzzle{
    .sprite = &hotGlow, .life = 7, .size = 1.1F, .endSize = 0.5F, .layer = Layer::Sparks};
constexpr Burst graze{.sprite = &coolSparkle,
                      .count = 2,
                      .life = 14,
                      .speed = 3,
                      .size = 0.8F,
                      .endSize = 0.3F,
                      .layer = Layer::Sparks};
constexpr Burst cancelled{.sprite = &coolSparkle, .life = 34, .speed = 1.2F, .pull = {0, -0.08F}};
constexpr Burst glitter{.sprite = &goldSparkle,
                        .count = 10,
                        .life = 28,
                        .speed = 5,
                        .scatter = 10,
                        .endSize = 0.3F,
                        .layer = Layer::Sparks};
constexpr Burst pulse{.sprite = &coolRing, .life = 18, .size = 0.3F, .endSize = 1};
constexpr Burst glass{.sprite = &coolShard,
                      .count = 16,
                      .life = 34,
                      .speed = 6,
                      .scatter = 26,
                      .endSize = 0.5F,
                      .spin = 18,
                      .layer = Layer::Sparks};
constexpr Burst bombCore{
    .sprite = &coolGlow, .life = 30, .size = 1.5F, .endSize = 4.5F, .opacity = 0.8F, .light = true};
constexpr Burst bombRays{.sprite = &coolRay,
                         .count = 28,
                         .life = 36,
                         .speed = 17,
                         .scatter = 40,
                         .drag = 0.97F,
                         .stagger = 10,
                         .pointed = true};

/// Runs from a close hit back to the bird, to show where its meter comes from.
constexpr Burst meterSpark{.sprite = &goldSparkle,
                           .life = 12,
                           .speed = 9,
                           .cone = 24,
                           .size = 0.8F,
                           .drag = 1,
                           .layer = Layer::Sparks};

void hit(const game::Event& event, const World& world, Fireworks& fireworks)
{
    const Bird& bird = world.birds[event.player];
    const WeaponLook& weapon = lookOf(bird.weapon);
    fireworks.add(impact.of(weapon.impact), event.at);
    fireworks.add(hitSparks.of(weapon.spark), event.at, 1, downward);
    const auto& meter = world.tuning->meter;
    if (meter && bird.meter < 1 && within(event.at - bird.at, meter->closeRange)) {
        fireworks.add(meterSpark, event.at, 1, degreesOf(bird.at - event.at));
    }
}

void kill(const game::Event& event, Fireworks& fireworks)
{
    const EnemyLook& look = lookOf(static_cast<Species>(event.subject));
    const float radius = (look.sprite.size.x + look.sprite.size.y) / 4.6F;
    fireworks.explode(event.at, radius, look.debris);
    // The points start above the fireball, where they can be read.
    fireworks.showPoints(event.amount, event.at - Vec2{0, radius}, colour::white);
    if (radius > 26) {
        fireworks.shake(2.5F);
    }
}

} // namespace

void startEffect(const game::Event& event, const World& world, Fireworks& fireworks)
{
    using enum game::EventKind;
    switch (event.kind) {
    case EnemyHit:
        hit(event, world, fireworks);
        break;
    case ShotDeflected:
        fireworks.add(armour, event.at);
        fireworks.add(glance, event.at, 1, world.tick % 2 == 0 ? 35 : 145);
        break;
    case EnemyFired:
        fireworks.add(enemyMuzzle, event.at);
        break;
    case PartBroken:
        fireworks.shake(5);
        [[fallthrough]];
    case EnemyDestroyed:
        kill(event, fireworks);
        break;
    case BulletCancelled:
        fireworks.add(cancelled, event.at);
        break;
    case NearMiss:
        fireworks.add(graze, event.at);
        break;
    case PlayerHit:
        fireworks.burstBird(event.at, plumageOf(world.birds[event.player]).feather);
        break;
    case ShieldBroken:
        fireworks.add(glass, event.at);
        fireworks.add(pulse, event.at, 1.3F);
        fireworks.shake(4);
        break;
    case PickupTaken:
    case LifeGained:
        fireworks.add(glitter, event.at);
        fireworks.add(pulse, event.at);
        break;
    case BombDropped:
        fireworks.add(bombCore, event.at);
        fireworks.add(bombRays, event.at);
        fireworks.shake(6);
        break;
    case GemCollected:
        fireworks.add(graze.of(goldSparkle), event.at, 0.7F);
        break;
    case MeterFilled:
    case BossPhaseCaptured:
        fireworks.add(glitter, event.at, 1.5F);
        fireworks.add(pulse.of(goldRing), event.at, 1.5F);
        break;
    case MeterSpent:
        fireworks.add(bombRays.of(goldRay), event.at);
        fireworks.add(pulse.of(goldRing), event.at, 2);
        fireworks.shake(4);
        break;
    case PartnerRevived:
        fireworks.add(glass.of(eggShell), event.at);
        fireworks.add(glitter, event.at);
        fireworks.add(pulse, event.at, 1.3F);
        break;
    case HeavyAttack:
        fireworks.shake(2);
        break;
    case BossPhaseEnded:
    case MidBossDestroyed:
    case BossDestroyed:
        if (event.amount > 0) {
            fireworks.showPoints(event.amount, event.at + Vec2{0, 76}, colour::yellow);
        }
        break;
    default:
        break;
    }
}

void enlistEffects(Cast& cast)
{
    enlist(cast, dullSpark, dullFront, coolSparkle, coolRing, coolGlow, coolShard, coolRay, goldSparkle,
           goldRing, goldRay, eggShell, hotGlow);
}

} // namespace ui::campaign
