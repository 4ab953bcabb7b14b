#include "ui/modes/campaign/twist_picture.h"

#include "ui/view/easing.h"
#include "ui/view/effect_art.h"

namespace ui::campaign {
namespace {

using namespace game::campaign;
using game::fieldSize;
using game::daily::TwistId;

constexpr Sprite leftWall{"mirror-wall"_art, {16, fieldSize.y}};
constexpr Sprite rightWall = leftWall.flipped();
constexpr Sprite gust = fx::streak.tinted(0xFF70A8D8).scaled(2);
constexpr Sprite vane{"warning-arrow"_art, {9, 10.5F}, 0xFF70A8D8};
constexpr Sprite reachMark{"hud-dot"_art, {3.5F, 3.5F}, 0xFF40E8C0};

/// Gusts blow across, and arrows at the foot of the field say which way and how hard.
void drawWind(Drawing& drawing, const Moment& moment, bool still)
{
    constexpr int gusts = 22;
    const float wind = moment.world.wind.x;
    const float way = wind < 0 ? -1 : 1;
    const float strength = progress(std::abs(wind), 0, game::perTick(60));
    for (int index = 0; index < gusts && !still; ++index) {
        const float flown = std::fmod(index * 263 + moment.time() * (7 + index % 4), fieldSize.x);
        drawing.add(Figure{.sprite = &gust,
                           .at = {midField + way * (flown - midField),
                                  (index + 0.5F) * fieldSize.y / gusts + 5 * swing(flown, 260)},
                           .degrees = 90 - 90 * way,
                           .opacity = 0.4F * strength,
                           .stretch = {1 + strength, 0.4F}});
    }
    for (int arrow = 0; arrow < 5; ++arrow) {
        drawing.add(Figure{.sprite = &vane,
                           .at = {midField + way * 13 * (arrow - 2), fieldSize.y - 14},
                           .degrees = 90 - 90 * way,
                           .opacity = progress(5 * strength, arrow, arrow + 1)});
    }
}

void drawReach(Drawing& drawing, const Moment& moment)
{
    for (const Bird& bird : moment.world.birds) {
        const Gun& gun = moment.world.tuning->weapons.at(static_cast<int>(bird.weapon));
        for (int mark = -8; mark <= 8 && bird.flying(); ++mark) {
            drawing.add(Figure{.sprite = &reachMark,
                               .at = moment.place(bird) + game::direction(4 * mark - downward) *
                                                              (gun.shotSpeed * gun.lifeTicks + 20),
                               .opacity = 0.7F - 0.07F * std::abs(mark)});
        }
    }
}

} // namespace

void drawMirrorWalls(Scene& scene)
{
    const Vec2 left = leftWall.size / 2;
    enlist(scene.cast, leftWall, rightWall);
    scene[Layer::Debris].add(Figure{&leftWall, left});
    scene[Layer::Debris].add(Figure{&rightWall, {fieldSize.x - left.x, left.y}});
}

void drawTwist(Scene& scene, const Moment& moment, TwistId twist, bool still)
{
    if (twist == TwistId::Ricochet) {
        drawMirrorWalls(scene);
    } else if (twist == TwistId::Crosswind) {
        enlist(scene.cast, gust, vane);
        drawWind(scene[Layer::Debris], moment, still);
    } else if (twist == TwistId::PointBlank) {
        enlist(scene.cast, reachMark);
        drawReach(scene[Layer::Debris], moment);
    }
}

} // namespace ui::campaign
