#include "ui/modes/campaign/strike_picture.h"

#include "ui/modes/campaign/sprites.h"
#include "ui/view/easing.h"
#include "ui/view/effect_art.h"

namespace ui::campaign {
namespace {

using game::campaign::inField;
using game::campaign::Shockwave;
using game::campaign::Strike;

constexpr Colour burnColour = 0xFFFF2860;
constexpr Colour warningColour = 0xFFFF9428;

constexpr Sprite laser = fx::beam.tinted(burnColour);
constexpr Sprite laserGlow = fx::glow.tinted(burnColour);
constexpr Sprite laserFlare = fx::flash.tinted(burnColour);
constexpr Sprite blast{"blast"_art, {128, 128}};
constexpr Sprite warningLine = fx::beam.tinted(warningColour).scaled(0.25F);
constexpr Sprite warningLane{"warning-lane"_art, {32, 32}, warningColour};
constexpr Sprite warningArrow{"warning-arrow"_art, {9, 10.5F}, warningColour};
constexpr Sprite warningRing{"warning-ring"_art, {128, 128}, warningColour};
constexpr Sprite waveFront = fx::wave.tinted(0xFF40C8FF);
constexpr Sprite goldFront = fx::wave.tinted(0xFFFFB820);

/// The line that a strike runs along.
struct Ray {
    Vec2 from;
    float degrees;
    float reach;

    Vec2 at(float distance, float aside = 0) const
    {
        return from + game::rotated({distance, aside}, degrees);
    }

    Figure covered(const Sprite& sprite, float width, float opacity, float aside = 0) const
    {
        return {.sprite = &sprite,
                .at = at(reach / 2, aside),
                .degrees = degrees,
                .opacity = opacity,
                .stretch = {reach / sprite.size.x, width / sprite.size.y}};
    }

    /// Repeats a figure along the part in sight, moved on by `travel`.
    void repeat(Drawing& drawing, Figure figure, float spacing, float travel) const
    {
        figure.degrees = degrees;
        for (int index = 0; (index + 1) * spacing < reach; ++index) {
            figure.at = at(index * spacing + std::fmod(travel, spacing));
            if (inField(figure.at, spacing)) {
                drawing.add(figure);
            }
        }
    }
};

Figure disc(const Sprite& sprite, Vec2 at, float radius, float opacity, float degrees = 0)
{
    return {&sprite, at, degrees, 2 * radius / sprite.size.x, opacity};
}

void drawBurn(Drawing& drawing, const Strike& strike, const Ray& ray, float time)
{
    if (strike.reach == 0) {
        // It fills what it hurts to the end, and flickers down only in its last ticks.
        const float heat = 0.55F + 0.45F * progress(strike.burnTicks, 0, 5);
        drawing.add(disc(blast, ray.from, strike.radius * (1.16F + 0.04F * swing(time, 6)), heat, 4 * time));
        return;
    }
    // The solid half of the drawing is the part that hurts.
    drawing.add(ray.covered(laser, 4 * strike.radius * (1.05F + 0.05F * swing(time, 7)), 0.95F));
    const float girth = strike.radius / 12 + 0.2F;
    ray.repeat(drawing, {.sprite = &laserGlow, .opacity = 0.8F, .stretch = {2.4F, girth}}, 130, 13 * time);
    drawing.add(disc(laserFlare, ray.from, 1.6F * strike.radius + 14, 1, 9 * time));
}

/// The outline of what is about to hurt. It grows firmer, and a circle fills, as `due` runs from 0 to 1.
void drawWarning(Drawing& drawing, const Strike& strike, const Ray& ray, float due, float time)
{
    const float firmness = 0.55F + 0.45F * due;
    if (strike.mine) {
        drawing.add(
            Figure{.sprite = &lookOf(game::campaign::Species::Mine).sprite, .at = ray.from, .brighten = due});
    }
    if (strike.reach == 0) {
        drawing.add(disc(warningRing, ray.from, strike.radius, firmness, time));
        drawing.add(disc(warningRing, ray.from, strike.radius * due, 0.6F, -2 * time));
        return;
    }
    constexpr float lineWidth = 3;
    if (strike.radius < 8) {
        drawing.add(ray.covered(warningLine, lineWidth, firmness));
    } else {
        drawing.add(ray.covered(warningLane, 2 * strike.radius, 0.6F * firmness));
        drawing.add(ray.covered(warningLine, lineWidth, firmness, -strike.radius));
        drawing.add(ray.covered(warningLine, lineWidth, firmness, strike.radius));
    }
    ray.repeat(drawing, {.sprite = &warningArrow, .opacity = firmness}, 56, 2.5F * time);
    if (strike.burnTicks > 0) {
        drawing.add(disc(laserGlow, ray.from, (strike.radius + 20) * easeOut(due), 1));
    }
}

/// A ring of flames. One picture stretched over the whole field would blur, and cost five times as much.
void drawWave(Drawing& drawing, const Shockwave& wave, float radius)
{
    constexpr float spacing = 40;
    const bool gilds = wave.yield == game::campaign::GemKind::Gold;
    const bool strong = gilds || wave.damage > 0;
    const int count = std::max(10, static_cast<int>(2 * std::numbers::pi_v<float> * wave.radius / spacing));
    const float size = std::min(1.F, radius / 64) * (strong ? 1 : 0.8F);
    const float opacity = (strong ? 1 : 0.5F) * (1 - progress(radius / wave.reach, 0.6F, 1));
    for (int index = 0; index < count; ++index) {
        const float degrees = 360.F * index / count - 90;
        const Vec2 at = wave.at + game::direction(degrees) * (radius - 16 * size);
        if (inField(at, spacing)) {
            drawing.add(Figure{.sprite = gilds ? &goldFront : &waveFront,
                               .at = at,
                               .degrees = degrees + 90,
                               .scale = size,
                               .opacity = opacity,
                               .stretch = {1, strong ? 1.5F : 1}});
        }
    }
}

} // namespace

void drawStrikes(Scene& scene, const Moment& moment)
{
    enlist(scene.cast, laser, laserGlow, laserFlare, blast, warningLine, warningLane, warningArrow,
           warningRing, waveFront, goldFront);
    const game::campaign::World& world = moment.world;
    for (const Shockwave& wave : world.shockwaves) {
        drawWave(scene[Layer::Debris], wave,
                 std::max(0.F, wave.radius - world.tuning->shockwaveSpeed * moment.ticksBehind));
    }
    for (const Strike& strike : world.strikes) {
        const Ray ray{moment.place(strike), strike.degrees - strike.spin * moment.ticksBehind, strike.reach};
        if (strike.burning()) {
            drawBurn(scene[Layer::Threats], strike, ray, moment.time());
        } else {
            const float due = 1 - progress(strike.warningTicks + moment.ticksBehind, 0, warningTicks(world));
            drawWarning(scene[Layer::Threats], strike, ray, due, moment.time());
        }
    }
}

} // namespace ui::campaign
