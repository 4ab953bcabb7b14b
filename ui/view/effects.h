#pragma once

#include "game/core/event.h"
#include "game/core/random.h"
#include "ui/view/frame.h"

#include <span>

namespace ui {

/// Decoration that answers a game's events: debris, shock waves, the shot flash and the shake.
/// It has its own random numbers and never touches the rules.
class Effects {
public:
    struct Allowed {
        bool flash = true;
        bool shake = true;
    };

    /// Ages everything by one tick, then starts what that tick's events call for.
    void step(std::span<const game::Event> events);
    void draw(Frame& frame, float tickFraction, Allowed allowed) const;

private:
    struct Burst;
    struct Particle {
        const Sprite* sprite; ///< A shock wave has none.
        game::Vec2 at;
        game::Vec2 velocity;
        float size;
        float degrees;
        float spin;
        int age;
        int life;
    };

    void answer(const game::Event& event);
    void scatter(game::Vec2 at, const Burst& burst);
    void shockWave(game::Vec2 at, float radius);
    void shake(float units) { m_shake = std::max(m_shake, units); }

    game::Random m_random{1};
    std::vector<Particle> m_particles;
    int m_flashTicksLeft = 0;
    float m_shake = 0;
    game::Vec2 m_shakeDirection;
};

} // namespace ui
