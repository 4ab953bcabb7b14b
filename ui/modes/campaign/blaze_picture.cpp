#include "ui/modes/campaign/blaze_picture.h"

#include "ui/modes/campaign/bird_looks.h"
#include "ui/view/easing.h"
#include "ui/view/effect_art.h"

namespace ui::campaign {
namespace {

using namespace game::campaign;

constexpr Colour lanceColour = 0xFF2890FF;
constexpr Sprite lanceBeam = fx::beam.tinted(lanceColour);
constexpr Sprite lanceFront = fx::wave.tinted(lanceColour);
constexpr Sprite lanceGlow = fx::glow.tinted(lanceColour).scaled(2);
constexpr Sprite nova{"fx-nova"_art, {140, 140}};

/// `radius` swells as a blaze is lit, and shrinks as it goes out.
void drawLance(Drawing& drawing, Vec2 foot, float radius, float age)
{
    constexpr float frontsApart = 64;
    const float top = foot.y - 30;
    for (const auto& [width, opacity] : {std::pair(3.6F, 0.5F), {1.5F, 0.85F}}) {
        drawing.add(Figure{.sprite = &lanceBeam,
                           .at = {foot.x, top / 2},
                           .degrees = downward,
                           .opacity = opacity,
                           .stretch = {top / lanceBeam.size.x, width * radius / lanceBeam.size.y}});
    }
    for (int front = 0; front * frontsApart < foot.y; ++front) {
        const float flown = front * frontsApart + std::fmod(11 * age, frontsApart);
        drawing.add(Figure{.sprite = &lanceFront,
                           .at = foot - Vec2{0, flown},
                           .scale = radius / 30 * (0.6F + 0.4F * progress(flown, 0, frontsApart)),
                           .opacity = 0.8F * progress(flown, 0, 20)});
    }
    drawing.add(
        Figure{.sprite = &lanceGlow, .at = {foot.x, top}, .scale = radius / 17, .stretch = {1, 0.7F}});
}

void drawNova(Drawing& drawing, Vec2 centre, float radius, float age)
{
    constexpr int moons = 8;
    drawing.add(Figure{&nova, centre, 2 * age, 2.1F * radius / nova.size.x});
    for (int moon = 0; moon < moons; ++moon) {
        const float degrees = moon * fullCircle / moons + 2.5F * age;
        drawing.add(Figure{&spriteOf(ShotShape::Moon, 1), centre + game::direction(degrees) * radius * 0.9F,
                           degrees + 170, radius / 120});
    }
}

} // namespace

void drawBlazes(Scene& scene, const Moment& moment)
{
    const World& world = moment.world;
    for (const Bird& bird : world.birds) {
        if (const BombKind bomb = world.tuningOf(bird).bomb.kind; bomb == BombKind::Lance) {
            enlist(scene.cast, lanceBeam, lanceFront, lanceGlow);
        } else if (bomb == BombKind::Nova) {
            enlist(scene.cast, nova);
        }
    }
    for (const Blaze& blaze : world.blazes) {
        const Bird& bird = world.birds[blaze.player];
        const float ticksLeft = blaze.ticksLeft + moment.ticksBehind;
        const float age = world.tuningOf(bird).bomb.burnTicks - ticksLeft;
        const float radius =
            blaze.radius * overshoot(progress(age, 0, 12)) * easeOut(progress(ticksLeft, 0, 14));
        if (blaze.kind == BombKind::Lance) {
            drawLance(scene[Layer::Debris], moment.place(bird), radius, age);
        } else {
            drawNova(scene[Layer::Debris], blaze.at, radius, age);
        }
    }
}

} // namespace ui::campaign
