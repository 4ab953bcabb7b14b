#include "ui/modes/league/ball_picture.h"

#include "ui/modes/league/arena_look.h"
#include "ui/view/easing.h"
#include "ui/view/effect_art.h"

#include <QtMath>

namespace ui::league {
namespace {

using namespace game::league;

constexpr Sprite shadowSprite{"shadow"_art, {64, 16}};
constexpr Sprite shineSprite{"ball-shine"_art, {44, 44}};
constexpr Sprite coolTrail = fx::halo.scaled(1.6F).tinted(0xFFB8E8FF);
constexpr Sprite hotTrail = fx::glow.scaled(2).tinted(0xFFFF9020);

/// It catches fire at speeds that only a flip can give.
void drawTrail(Scene& scene, const Footage& footage, float ticksAgo, const Tuning& tuning)
{
    constexpr int puffs = 12;

    for (int puff = puffs; puff > 0; --puff) {
        const Instant then = footage.at(ticksAgo + puff);
        const float speed = length(then.after.world.ball.at - then.before.world.ball.at);
        const float freshness = 1 - static_cast<float>(puff) / (puffs + 1);
        const bool hot = speed > tuning.contact.fastestHit + 0.5F;
        scene[Layer::Debris].add(Figure{.sprite = hot ? &hotTrail : &coolTrail,
                                        .at = then.ball().at,
                                        .scale = 0.3F + 0.75F * freshness,
                                        .opacity = freshness * (hot ? 1 : 0.6F * progress(speed, 1.5F, 7))});
    }
}

} // namespace

void drawShadow(Scene& scene, Vec2 body, float width, const Arena& arena)
{
    const float corner = arena.floorCorner;
    const float upRamp = std::abs(body.x - arena.middleX()) - (arena.halfWidth - corner);
    const float slope = std::asin(std::clamp(upRamp / corner, 0.F, 1.F));
    const float groundY = arena.floorY - corner * (1 - std::cos(slope));
    const float nearness = 1 - progress(groundY - body.y, 0, arena.floorY - arena.ceilingY);
    scene[Layer::Debris].add(Figure{.sprite = &shadowSprite,
                                    .at = {body.x, groundY},
                                    .degrees = qRadiansToDegrees(slope) * signOf(arena.middleX() - body.x),
                                    .scale = width / shadowSprite.size.x * (0.7F + 0.5F * nearness),
                                    .opacity = (0.4F + 0.6F * nearness) * std::cos(slope)});
}

void drawBall(Scene& scene, const Footage& footage, float ticksAgo, const Tuning& tuning)
{
    const Ball ball = footage.at(ticksAgo).ball();
    const Sprite& sprite = lookOf(tuning.arena).ball;
    enlist(scene.cast, sprite, shineSprite, shadowSprite, coolTrail, hotTrail);
    drawShadow(scene, ball.at, sprite.size.x, tuning.arena);
    drawTrail(scene, footage, ticksAgo, tuning);
    scene[Layer::Heroes].add(Figure{&sprite, ball.at, qRadiansToDegrees(ball.rolled / tuning.ball.radius)});
    scene[Layer::Heroes].add(
        Figure{.sprite = &shineSprite, .at = ball.at, .scale = sprite.size.x / shineSprite.size.x});
}

} // namespace ui::league
