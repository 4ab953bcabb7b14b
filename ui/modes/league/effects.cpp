#include "ui/modes/league/effects.h"

#include "ui/view/effect_art.h"

namespace ui::league {
namespace {

constexpr Sprite sparkSprite = fx::streak.tinted(0xFFFFC040);
constexpr Sprite ringSprite = fx::ring.tinted(colour::cyan);
constexpr Sprite dustSprite = fx::smoke.scaled(0.4F);

constexpr Burst sparks{.sprite = &sparkSprite, .count = 6, .life = 16, .speed = 5, .pointed = true};
constexpr Burst goalSparks{.sprite = &sparkSprite, .count = 60, .life = 55, .speed = 15, .pointed = true};
constexpr Burst wave{.sprite = &ringSprite, .life = 20, .size = 0.2F, .endSize = 1};
constexpr Burst dust{.sprite = &dustSprite, .count = 2, .life = 16, .speed = 1, .opacity = 0.6F};
constexpr int strongHit = 55;

} // namespace

void Effects::follow(const game::Events& events)
{
    using enum game::EventKind;
    m_particles.step();
    m_shake.step();
    for (const game::Event& event : events) {
        if (event.kind == GoalScored) {
            m_particles.add(goalSparks, event.at);
            m_particles.add(wave, event.at, 3.5F);
            m_shake.kick(8);
        } else if (event.kind == BallHit || event.kind == KartsBumped) {
            m_particles.add(sparks, event.at, 0.4F + event.amount / 100.F);
            m_shake.kick(event.amount > strongHit ? 2 : 0);
        } else if (event.kind == Saved) {
            m_particles.add(wave, event.at);
        } else if (event.kind == Jumped) {
            m_particles.add(dust, event.at);
        }
    }
}

void Effects::draw(Scene& scene, float tickFraction) const
{
    enlist(scene.cast, sparkSprite, ringSprite, dustSprite);
    m_particles.draw(scene, tickFraction);
    scene.camera.shake = m_shake.offset();
}

} // namespace ui::league
