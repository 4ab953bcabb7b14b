#include "ui/pages/title_scene.h"

#include "ui/view/easing.h"
#include "ui/view/effect_art.h"

namespace ui {
namespace {

using game::Vec2;

constexpr float birdScale = 0.86F;
constexpr Sprite body{"title-bird"_art, Vec2{160, 88} * birdScale};
constexpr Sprite wing{"title-wing"_art, Vec2{116, 116} * birdScale};
constexpr Sprite flame{"title-flame"_art, Vec2{64, 20} * 1.5F};
constexpr Sprite nearPig{"title-pig"_art, {104, 98}};
constexpr Sprite farPig = nearPig.scaled(0.5F);
constexpr Sprite rock{"enemy-rock-small"_art, {24, 24}};
constexpr Sprite puff = fx::smoke.scaled(0.45F).tinted(0xFFFFC8A0);

Vec2 turned(Vec2 way, float degrees)
{
    const float angle = degrees * std::numbers::pi_v<float> / 180;
    return {way.x * std::cos(angle) - way.y * std::sin(angle),
            way.x * std::sin(angle) + way.y * std::cos(angle)};
}

/// How much of the way in from beyond the edge is still to fly, from 1 to 0.
float stillAway(float seconds, float start)
{
    return 1 - easeOut(progress(seconds, start, titleEntranceSeconds));
}

void addBird(Drawing& drawing, float seconds)
{
    const Vec2 at = Vec2{80 + 4 * swing(seconds, 3.7F), 84 + 6 * swing(seconds, 2.3F)} +
                    Vec2{-360, 60} * stillAway(seconds, 0.1F);
    const float pitch = -20 + 4 * swing(seconds - 0.5F, 2.3F);
    const auto place = [&](Vec2 onBird) { return at + turned(onBird * birdScale, pitch); };
    const float beat = swing(seconds, 0.9F);

    constexpr int puffs = 9;
    for (int index = 0; index < puffs; ++index) {
        const float age = std::fmod(seconds * 1.1F + static_cast<float>(index) / puffs, 1.F);
        drawing.add(Figure{
            .sprite = &puff,
            .at = place({-66 - 130 * age, 2 + 26 * age + 9 * age * swing(static_cast<float>(index), 2.6F)}),
            .scale = 0.6F + age,
            .opacity = 0.55F * (1 - age)});
    }
    drawing.add(
        Figure{.sprite = &wing, .at = place({10, -6}), .degrees = pitch + 24 - 14 * beat, .scale = 0.8F});
    drawing.add(Figure{.sprite = &flame,
                       .at = place({-34, -7}),
                       .degrees = pitch - 10,
                       .stretch = {1 + 0.14F * swing(seconds, 0.17F), 1}});
    drawing.add(Figure{.sprite = &body, .at = at, .degrees = pitch});
    drawing.add(Figure{.sprite = &wing, .at = place({0, 4}), .degrees = pitch - 14 - 20 * beat});
}

void addPigs(Drawing& drawing, float seconds)
{
    // Each has a period of its own, so the group never repeats a pose.
    const auto drift = [&](const Sprite& sprite, Vec2 home, float period, float degrees, float start) {
        const Vec2 sway{5 * swing(seconds, 1.7F * period), 6 * swing(seconds, period)};
        drawing.add(Figure{.sprite = &sprite,
                           .at = home + sway + Vec2{280, -60} * stillAway(seconds, start),
                           .degrees = degrees});
    };
    drift(rock, {512, 26}, 5.3F, 24 * seconds, 0.3F);
    drift(rock, {700, 104}, 4.1F, -35 * seconds, 0.5F);
    drift(farPig, {612, 34}, 4.7F, 14 + 12 * swing(seconds, 6.1F), 0.45F);
    drift(nearPig, {558, 84}, 3.3F, -10 + 7 * swing(seconds, 4.3F), 0.2F);
}

} // namespace

Frame menuFrame()
{
    return {.scene = {.backdrop = {"title"_art}}};
}

Frame titleFrame(float seconds)
{
    Frame frame = menuFrame();
    enlist(frame.scene.cast, body, wing, flame, nearPig, farPig, rock, puff);
    // In the HUD, which is not cut off at the field's edge.
    addPigs(frame.hud, seconds);
    addBird(frame.hud, seconds);
    return frame;
}

} // namespace ui
