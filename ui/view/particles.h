#pragma once

#include "game/core/random.h"
#include "ui/view/scene.h"

namespace ui {

/// Particles that start together. Times are in ticks and lengths in field units.
struct Burst {
    const Sprite* sprite = nullptr;
    int count = 1;
    int life = 20;     ///< The longest.
    float speed = 0;   ///< The highest.
    float cone = 360;  ///< The degrees over which they fan out.
    float scatter = 0; ///< How far from the centre they may start.
    float size = 1;
    float endSize = size;
    float spin = 0; ///< The most degrees a tick, either way.
    float drag = 0.92F;
    Vec2 pull; ///< Added to the velocity in each tick.
    int delay = 0;
    int stagger = 0; ///< Each waits up to so much longer.
    float opacity = 1;
    bool pointed = false; ///< Turned along its path.
    bool light = false;
    Layer layer = Layer::Debris;

    constexpr Burst of(const Sprite& other) const
    {
        Burst burst = *this;
        burst.sprite = &other;
        return burst;
    }
};

/// Sparks, smoke and debris. They have their own random numbers and never touch the rules.
class Particles {
public:
    /// `scale` multiplies the burst's sizes and speeds, and its cone opens toward `degrees`.
    void add(const Burst& burst, Vec2 at, float scale = 1, float degrees = 0);
    /// Ages them by so many ticks: less than one for slow motion.
    void step(float ticks = 1);
    /// As they will be so many ticks after the last step.
    void draw(Scene& scene, float ticksAhead) const;

private:
    struct Particle {
        Burst burst;
        Vec2 at;
        Vec2 velocity;
        float degrees;
        float age; ///< Below 0 while it waits.
    };

    game::Random m_random{1};
    std::vector<Particle> m_particles;
};

/// A jolt of the camera that dies away.
class Shake {
public:
    void kick(float units) { m_units = std::max(m_units, units); }
    void step();
    Vec2 offset() const { return game::direction(m_degrees) * m_units; }

private:
    float m_units = 0;
    float m_degrees = 0;
};

} // namespace ui
