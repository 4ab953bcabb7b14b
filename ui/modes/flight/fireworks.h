#pragma once

#include "ui/view/particles.h"

namespace ui {

/// The effects that the shooting modes share: explosions, feathers, rising points and the camera's shake.
class Fireworks {
public:
    /// Flash, fireball, smoke and `debris`, for a body of this radius.
    void explode(Vec2 at, float radius, const Sprite& debris, Layer layer = Layer::Debris);
    /// A bird is hit.
    void burstBird(Vec2 at, const Sprite& feather);
    /// Points that are won close together rise as one sum.
    void showPoints(int points, Vec2 at, QRgb colour);
    void add(const Burst& burst, Vec2 at, float scale = 1, float degrees = 0)
    {
        m_particles.add(burst, at, scale, degrees);
    }
    void shake(float units) { m_shake.kick(units); }

    /// Ages everything by so many ticks: less than one for slow motion.
    void step(float ticks = 1);
    void draw(Scene& scene, float ticksAhead) const;

private:
    struct RisingText {
        Caption caption;
        int points = 0;
        float age = 0;
    };

    Particles m_particles;
    Shake m_shake;
    std::vector<RisingText> m_texts;
};

} // namespace ui
