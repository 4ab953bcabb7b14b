#include "ui/view/effects.h"

#include "game/core/ticks.h"

namespace ui {

struct Effects::Burst {
    const Sprite* sprite;
    int count;
    float speed; ///< The highest, in units a tick.
    int life;    ///< The longest, in ticks.
    float size = 1;
};

namespace {

constexpr Sprite feather{"feather"_art, {12, 12}};
constexpr Sprite rockChip{"rock-chip"_art, {10, 10}};
constexpr Sprite spark{"spark"_art, {10, 10}};
constexpr Sprite puff{"puff"_art, {32, 32}};

// Holding fire flashes more than three times a second, so a flash must change the luminance of any
// backdrop by less than 10% (WCAG 2.3.1).
constexpr float flashOpacity = 0.18F;
constexpr int flashTicks = game::ticksIn(0.1);

constexpr float drag = 0.94F;
constexpr float shakeDecay = 0.86F;
constexpr std::size_t mostParticles = 300;
constexpr int strongHit = 55;

} // namespace

void Effects::step(std::span<const game::Event> events)
{
    for (Particle& particle : m_particles) {
        particle.at += particle.velocity;
        particle.velocity *= drag;
        ++particle.age;
    }
    std::erase_if(m_particles, [](const Particle& particle) { return particle.age >= particle.life; });
    m_flashTicksLeft = std::max(0, m_flashTicksLeft - 1);
    m_shake = m_shake > 0.3F ? m_shake * shakeDecay : 0;
    m_shakeDirection = game::direction(m_random.between(0, 360));

    for (const game::Event& event : events) {
        answer(event);
    }
}

void Effects::answer(const game::Event& event)
{
    using enum game::EventKind;
    switch (event.kind) {
    case ShotFired:
        m_flashTicksLeft = flashTicks;
        break;
    case EnemyDestroyed:
        scatter(event.at, {&puff, 3, 1.4F, 22});
        scatter(event.at, {&rockChip, 6, 4.5F, 30});
        scatter(event.at, {&spark, 4, 6, 16});
        break;
    case PlayerHit:
        scatter(event.at, {&feather, 18, 5, 55});
        shockWave(event.at, 70);
        shake(6);
        break;
    case EnemyHit:
    case ShotDeflected:
    case NearMiss:
        scatter(event.at, {&spark, 1, 3, 10, 0.8F});
        break;
    case ShieldBroken:
    case PickupTaken:
    case LifeGained:
    case Saved:
        shockWave(event.at, 40);
        break;
    case BombDropped:
        shake(5);
        break;
    case BossPhaseEnded:
        scatter(event.at, {&puff, 8, 4, 30});
        scatter(event.at, {&spark, 14, 9, 26});
        shake(5);
        break;
    case BossDestroyed:
        scatter(event.at, {&puff, 18, 6, 70});
        scatter(event.at, {&rockChip, 30, 11, 70});
        [[fallthrough]];
    case GoalScored:
        scatter(event.at, {&spark, 40, 13, 55});
        shockWave(event.at, 190);
        shake(8);
        break;
    case BallHit:
    case KartsBumped:
        scatter(event.at, {&spark, event.amount / 14, 4, 16});
        shake(event.amount > strongHit ? 2 : 0);
        break;
    case Jumped:
        scatter(event.at, {&puff, 2, 1, 14, 0.45F});
        break;
    default:
        break;
    }
}

void Effects::scatter(game::Vec2 at, const Burst& burst)
{
    for (int made = 0; made < burst.count && m_particles.size() < mostParticles; ++made) {
        const float heading = m_random.between(0, 360);
        const bool round = burst.sprite == &puff;
        m_particles.push_back(
            {.sprite = burst.sprite,
             .at = at,
             .velocity = game::direction(heading) * burst.speed * m_random.between(0.35F, 1),
             .size = burst.size,
             .degrees = round ? 0 : heading,
             .spin = round ? 0 : m_random.between(-12, 12),
             .life = burst.life - m_random.below(burst.life / 3)});
    }
}

void Effects::shockWave(game::Vec2 at, float radius)
{
    m_particles.push_back({.at = at, .size = radius, .life = 14 + static_cast<int>(radius / 10)});
}

void Effects::draw(Frame& frame, float tickFraction, Allowed allowed) const
{
    frame.particles.reserve(m_particles.size());
    for (const Particle& particle : m_particles) {
        const float age = particle.age + tickFraction;
        const float left = 1 - age / particle.life;
        if (particle.sprite) {
            frame.particles.emplace_back(Figure{.sprite = particle.sprite,
                                                .at = particle.at + particle.velocity * tickFraction,
                                                .degrees = particle.degrees + particle.spin * age,
                                                .scale = particle.size,
                                                .opacity = std::min(1.F, 2 * left)});
        } else {
            frame.particles.emplace_back(Ring{particle.at, particle.size * (1 - left * left), 3,
                                              withOpacity(colour::cyan, left * 0.8F)});
        }
    }
    frame.flash = allowed.flash ? flashOpacity * m_flashTicksLeft / flashTicks : 0;
    frame.shake = allowed.shake ? m_shakeDirection * m_shake : game::Vec2{};
}

} // namespace ui
