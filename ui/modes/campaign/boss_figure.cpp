#include "ui/modes/campaign/boss_figure.h"

#include "ui/view/easing.h"

namespace ui::campaign {
namespace {

constexpr Sprite scarSprite{"scar"_art, {28, 28}};

// Eyes are rasterised for the largest head, and scaled down for the others.
constexpr float eyeDetail = 1.42F;
constexpr Vec2 leftEye{-8.5F, -6};

constexpr std::array<Sprite, 2> pairOf(Art eye)
{
    const Sprite left{eye, Vec2{14, 14} * eyeDetail};
    return {left, left.flipped()};
}

/// In the order of the Expression enum, from Expression::Furious. A smug boss has the eyes of its own
/// drawing.
constexpr std::array eyes{pairOf("eye-furious"_art), pairOf("eye-shut"_art), pairOf("eye-beaten"_art)};

Figure posed(const RigPart& part, const BossPose& pose)
{
    const PartMotion& motion = part.motion;
    const float now = swing(pose.time, motion.period);
    Figure figure{.sprite = &part.sprite,
                  .at = pose.at + motion.slide * now - Vec2{0, motion.recoil * pose.recoil},
                  .degrees = motion.degrees * now,
                  .stretch = Vec2{1, 1} + motion.pulse * now,
                  .brighten = pose.brighten};
    if (pose.brokenFor > 0) {
        const float spent = progress(pose.brokenFor, 0, wreckageTicks);
        figure.at += game::normalized(motion.pivot) * 170 * easeOut(spent) + Vec2{0, 90 * spent * spent};
        figure.degrees += (motion.pivot.x < 0 ? -200.F : 200.F) * spent;
        figure.scale = 1 - 0.6F * spent;
        figure.opacity = 1 - progress(spent, 0.6F, 1);
    }
    const Vec2 movedPivot =
        Vec2{motion.pivot.x * figure.stretch.x, motion.pivot.y * figure.stretch.y} * figure.scale;
    figure.at +=
        motion.pivot - (figure.degrees == 0 ? movedPivot : game::rotated(movedPivot, figure.degrees));
    return figure;
}

void drawEyes(Drawing& drawing, const BossRig& rig, Expression expression, const Figure& head)
{
    for (int side = rig.eyePatch ? 1 : 0; side < 2; ++side) {
        const Vec2 place = rig.face + Vec2{side == 0 ? leftEye.x : -leftEye.x, leftEye.y} * rig.faceScale;
        drawing.add(Figure{.sprite = &eyes.at(static_cast<int>(expression) - 1).at(side),
                           .at = head.at + game::rotated(place * head.scale, head.degrees),
                           .degrees = head.degrees,
                           .scale = head.scale * rig.faceScale / eyeDetail,
                           .opacity = head.opacity});
    }
}

} // namespace

void enlistBoss(Cast& cast, const BossRig& rig)
{
    enlist(cast, scarSprite, eyes);
    for (const RigPart& part : rig.parts) {
        enlist(cast, part.sprite);
    }
}

std::size_t scarsAt(float damage)
{
    constexpr std::size_t most = std::tuple_size_v<decltype(BossRig::scars)>;
    return std::min(most, static_cast<std::size_t>(damage * (most + 1)));
}

void drawBoss(Drawing& drawing, const BossRig& rig, const BossPose& pose)
{
    for (const RigPart& part : rig.parts) {
        const Figure figure = posed(part, pose);
        drawing.add(figure);
        if (part.head && pose.expression != Expression::Smug) {
            drawEyes(drawing, rig, pose.expression, figure);
        }
    }
    for (std::size_t index = 0; pose.brokenFor == 0 && index < scarsAt(pose.damage); ++index) {
        drawing.add(Figure{.sprite = &scarSprite,
                           .at = pose.at + rig.scars.at(index),
                           .brighten = 0.4F + 0.4F * swing(pose.time + 9.F * index, 26)});
    }
}

} // namespace ui::campaign
