#include "ui/modes/flight/fireworks.h"

#include "ui/text.h"
#include "ui/view/easing.h"
#include "ui/view/effect_art.h"

namespace ui {
namespace {

constexpr Sprite flashSprite = fx::flash.tinted(0xFFFFC040);
constexpr Sprite ringSprite = fx::ring.tinted(0xFFFF9040);
constexpr Sprite smokeSprite = fx::smoke.tinted(0xFF585070);
constexpr Sprite sparkSprite = fx::streak.tinted(0xFFFFB030);

// These are sized for a body of the usual radius.
constexpr float usualRadius = 20;
constexpr Burst smoke{.sprite = &smokeSprite,
                      .count = 3,
                      .life = 44,
                      .speed = 1.3F,
                      .scatter = 12,
                      .size = 0.5F,
                      .endSize = 1,
                      .pull = {0, 0.05F},
                      .delay = 9,
                      .opacity = 0.6F};
constexpr Burst embers{.sprite = &fx::ember,
                       .count = 3,
                       .life = 22,
                       .speed = 1.5F,
                       .scatter = 12,
                       .size = 0.8F,
                       .endSize = 0.55F,
                       .delay = 5,
                       .stagger = 3};
constexpr Burst flames{.sprite = &fx::fire,
                       .count = 3,
                       .life = 15,
                       .speed = 2.2F,
                       .scatter = 10,
                       .size = 0.35F,
                       .endSize = 0.85F,
                       .stagger = 3};
constexpr Burst fireball{.sprite = &fx::fire, .life = 13, .size = 0.7F, .endSize = 1.3F};
constexpr Burst flash{.sprite = &flashSprite, .life = 5, .size = 1.15F, .endSize = 0.7F, .light = true};
constexpr Burst wave{
    .sprite = &ringSprite, .life = 9, .size = 0.35F, .endSize = 1.05F, .opacity = 0.5F, .light = true};
constexpr Burst sparks{.sprite = &sparkSprite,
                       .count = 7,
                       .life = 18,
                       .speed = 8,
                       .scatter = 12,
                       .endSize = 0.5F,
                       .drag = 0.89F,
                       .pointed = true};
constexpr Burst wreckage{.count = 6,
                         .life = 42,
                         .speed = 4.6F,
                         .scatter = 10,
                         .endSize = 0.6F,
                         .spin = 16,
                         .drag = 0.95F,
                         .pull = {0, 0.06F}};
constexpr Burst feathers{.count = 26,
                         .life = 80,
                         .speed = 7,
                         .scatter = 8,
                         .size = 1.2F,
                         .spin = 9,
                         .drag = 0.93F,
                         .pull = {0, 0.04F},
                         .layer = Layer::Sparks};

constexpr float textTicks = 42;
constexpr Vec2 textSize{46, 34}; ///< With room to rise.

} // namespace

void Fireworks::explode(Vec2 at, float radius, const Sprite& debris, Layer layer)
{
    const float scale = radius / usualRadius;
    for (Burst burst : {smoke, wave, embers, flames, fireball, flash}) {
        burst.layer = layer;
        // A large fire burns for longer.
        burst.life = qRound(burst.life * std::sqrt(std::max(1.F, scale)));
        add(burst, at, scale);
    }
    // A larger body throws more pieces, and not larger ones.
    for (float thrown = 0; thrown < scale - 0.2F; ++thrown) {
        add(sparks, at, std::min(scale, 1.3F));
        add(wreckage.of(debris), at, std::min(scale, 1.3F));
    }
}

void Fireworks::burstBird(Vec2 at, const Sprite& feather)
{
    add(wave, at, 1.8F);
    add(flash, at, 1.3F);
    add(sparks, at, 1.4F);
    add(feathers.of(feather), at);
    shake(7);
}

void Fireworks::showPoints(int points, Vec2 at, QRgb colour)
{
    constexpr Vec2 margin{28, 44};
    at = game::clamped(at, margin, game::fieldSize - margin);
    std::erase_if(m_texts, [&](const RisingText& text) {
        const bool near =
            text.age < textTicks / 2 && game::overlap({text.caption.at, textSize}, {at, textSize});
        points += near ? text.points : 0;
        return near;
    });
    m_texts.push_back({{numberText(points), at, {14, colour, true}}, points});
}

void Fireworks::step(float ticks)
{
    m_particles.step(ticks);
    m_shake.step();
    for (RisingText& text : m_texts) {
        text.age += ticks;
    }
    std::erase_if(m_texts, [](const RisingText& text) { return text.age >= textTicks; });
}

void Fireworks::draw(Scene& scene, float ticksAhead) const
{
    enlist(scene.cast, flashSprite, ringSprite, smokeSprite, sparkSprite, fx::fire, fx::ember);
    m_particles.draw(scene, ticksAhead);
    for (const RisingText& text : m_texts) {
        const float spent = progress(text.age + ticksAhead, 0, textTicks);
        Caption caption = text.caption;
        caption.at.y -= 8 + 26 * easeOut(spent);
        caption.opacity = 1 - progress(spent, 0.7F, 1);
        scene[Layer::Debris].add(caption);
    }
    scene.camera.shake = m_shake.offset();
}

} // namespace ui
