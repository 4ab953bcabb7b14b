#include "ui/modes/classic/picture.h"

#include "ui/modes/classic/hud.h"
#include "ui/view/effect_art.h"

namespace ui::classic {
namespace {

using game::classic::Classic;

constexpr Plumage bird = redPlumage(1);
constexpr Sprite pig{"pig"_art, game::classic::Tuning{}.pigSize};
constexpr std::array pigs{pig, pig.flipped()};
constexpr float pigRadius = 22;
constexpr Sprite rockChip{"rock-chip"_art, {10, 10}};
constexpr Sprite shot{"shot"_art, {18, 48}};
constexpr Vec2 shotHead{0, -10}; ///< From the centre of its drawing, which has a trail.
constexpr Sprite muzzleFlash = fx::muzzle.tinted(0xFFFF6030);

// Holding fire flashes more than three times a second, so a flash must change the luminance of any
// backdrop by less than 10% (WCAG 2.3.1).
constexpr float flashOpacity = 0.18F;
constexpr int flashTicks = game::ticksIn(0.1);

} // namespace

void Picture::follow(const game::Mode& game, const game::Events& events)
{
    const auto& rules = game.as<Classic>();
    m_journey.step(skyOf(0));
    m_fireworks.step();
    m_bird.step((rules.bird() - rules.birdATickAgo()) / rules.tuning().birdSpeed);
    m_flashTicksLeft = std::max(0, m_flashTicksLeft - 1);
    for (const game::Event& event : events) {
        if (event.kind == game::EventKind::ShotFired) {
            m_flashTicksLeft = flashTicks;
            m_bird.kick = 1;
        } else if (event.kind == game::EventKind::EnemyDestroyed) {
            m_fireworks.explode(event.at, pigRadius, rockChip);
            m_fireworks.showPoints(event.amount, event.at, colour::yellow);
        }
    }
}

void Picture::draw(Frame& frame, const game::Mode& game, const PictureContext& context)
{
    const auto& rules = game.as<Classic>();
    const float ticksBehind = 1 - context.tickFraction;
    Scene& scene = frame.scene;
    enlist(scene.cast, pigs, rockChip, shot, muzzleFlash);
    enlistBird(scene.cast, bird);

    m_journey.draw(scene, context.tickFraction, context.still);
    m_fireworks.draw(scene, context.tickFraction);
    for (const Vec2 at : rules.shots()) {
        scene.add(Figure{&shot, at - shotHead + Vec2{0, rules.tuning().shotSpeed * ticksBehind}});
    }
    drawBird(scene[Layer::Heroes], bird,
             {lerp(rules.birdATickAgo(), rules.bird(), context.tickFraction), m_bird, &muzzleFlash});
    for (const Vec2 at : rules.pigs()) {
        scene.add(Figure{&pigs.at(static_cast<int>(at.x) % 2),
                         at - Vec2{0, rules.tuning().pigSpeed * ticksBehind}});
    }
    frame.flash = flashOpacity * m_flashTicksLeft / flashTicks;
    frame.hud = hudOf(rules, context);
}

} // namespace ui::classic
