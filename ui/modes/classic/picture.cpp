#include "ui/modes/classic/picture.h"

#include "ui/modes/bird_figure.h"
#include "ui/modes/classic/hud.h"

namespace ui::classic {

namespace {

using game::classic::Classic;

constexpr Sprite pigSprite{"pig"_art, game::classic::Tuning{}.pigSize};
constexpr Sprite shotSprite{"shot"_art, game::classic::Tuning{}.shotSize};
constexpr float starSpeed = 40;

} // namespace

void Picture::follow(const game::Mode& game, const game::Events& /*events*/)
{
    const auto& rules = game.as<Classic>();
    m_bank = easedBank(m_bank, (rules.bird().x - rules.birdATickAgo().x) / rules.tuning().birdSpeed);
    ++m_ticks;
}

void Picture::draw(Frame& frame, const game::Mode& game, const PictureContext& context)
{
    const auto& rules = game.as<Classic>();
    const float ticksBehind = 1 - context.tickFraction;
    Scene& scene = frame.scene;
    scene.backdrop = "backdrop-night"_art;
    scene.starSpeed = starSpeed;
    scene.openEdges = true;
    for (const Vec2 shot : rules.shots()) {
        scene.add(Figure{&shotSprite, shot + Vec2{0, rules.tuning().shotSpeed * ticksBehind}});
    }
    drawBird(scene, {.at = lerp(rules.birdATickAgo(), rules.bird(), context.tickFraction),
                     .bank = m_bank,
                     .tick = m_ticks});
    for (const Vec2 pig : rules.pigs()) {
        const bool facesLeft = static_cast<int>(pig.x) % 2 == 0;
        scene.add(Figure{.sprite = &pigSprite,
                         .at = pig - Vec2{0, rules.tuning().pigSpeed * ticksBehind},
                         .mirrored = facesLeft});
    }
    frame.hud = hudOf(rules, context);
}

} // namespace ui::classic
