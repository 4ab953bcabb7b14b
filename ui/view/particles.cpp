#include "ui/view/particles.h"

#include "ui/view/easing.h"

namespace ui {
namespace {

constexpr std::size_t mostParticles = 4000;

} // namespace

void Particles::add(const Burst& burst, Vec2 at, float scale, float degrees)
{
    for (int made = 0; made < burst.count && m_particles.size() < mostParticles; ++made) {
        const float heading = degrees + m_random.between(-0.5F, 0.5F) * burst.cone;
        const Vec2 way = game::direction(heading) * scale;
        Burst own = burst;
        own.life -= burst.count > 1 ? m_random.below(burst.life / 3) : 0;
        own.size *= scale;
        own.endSize *= scale;
        own.spin *= m_random.between(-1, 1);
        m_particles.push_back({.burst = own,
                               .at = at + way * m_random.between(0, burst.scatter),
                               .velocity = way * burst.speed * m_random.between(0.35F, 1),
                               .degrees = burst.pointed || burst.spin > 0 ? heading : 0,
                               .age = static_cast<float>(-burst.delay - m_random.below(burst.stagger + 1))});
    }
}

void Particles::step(float ticks)
{
    for (Particle& particle : m_particles) {
        if (particle.age >= 0) {
            particle.at += particle.velocity * ticks;
            particle.velocity +=
                (particle.burst.pull - particle.velocity * (1 - particle.burst.drag)) * ticks;
        }
        particle.age += ticks;
    }
    std::erase_if(m_particles, [](const Particle& particle) { return particle.age >= particle.burst.life; });
}

void Particles::draw(Scene& scene, float ticksAhead) const
{
    for (const Particle& particle : m_particles) {
        if (particle.age < 0) {
            continue;
        }
        const Burst& burst = particle.burst;
        const float age = particle.age + ticksAhead;
        const float spent = progress(age, 0, burst.life);
        scene[burst.layer].add(Figure{.sprite = burst.sprite,
                                      .at = particle.at + particle.velocity * ticksAhead,
                                      .degrees = particle.degrees + burst.spin * age,
                                      .scale = burst.size + (burst.endSize - burst.size) * easeOut(spent),
                                      .opacity = burst.opacity * (1 - progress(spent, 0.5F, 1)),
                                      .light = burst.light});
    }
}

void Shake::step()
{
    constexpr float decay = 0.86F;
    constexpr float turn = 137.5F; // The golden angle, so that no direction comes twice.
    m_units = m_units > 0.3F ? m_units * decay : 0;
    m_degrees = std::fmod(m_degrees + turn, 360.F);
}

} // namespace ui
