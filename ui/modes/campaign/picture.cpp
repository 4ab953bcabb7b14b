#include "ui/modes/campaign/picture.h"

#include "ui/modes/campaign/banners.h"
#include "ui/modes/campaign/effects.h"
#include "ui/modes/campaign/sprites.h"
#include "ui/modes/campaign/story_picture.h"
#include "ui/modes/campaign/twist_picture.h"
#include "ui/view/easing.h"

namespace ui::campaign {
namespace {

using namespace game::campaign;

// After a defeat, time runs on slowly while the camera closes in.
constexpr int dyingTicks = game::ticksIn(1.2);
constexpr float dyingPace = 0.3F;
constexpr float dyingZoom = 0.3F;

/// The bird rushes from one stage to the next, and slows for a boss.
float paceOf(const Status& status, float phaseTicks)
{
    if (status.phase == Phase::Tally) {
        return phaseTicks > game::ticksIn(3.5) ? 6 : 1;
    }
    if (status.phase == Phase::StageTitle) {
        return phaseTicks < game::ticksIn(1.3) ? 6 : 1;
    }
    return 1;
}

} // namespace

Journey& Picture::journey(const Status& status)
{
    return m_journey ? *m_journey : m_journey.emplace(skyOf(status.stage));
}

/// The end of a boss's phase takes every other enemy with it, and the rules raise no event for those.
void Picture::explodeVanishedEnemies(const World& world, const game::Events& events)
{
    if (std::ranges::none_of(events, [](const game::Event& event) {
            using enum game::EventKind;
            return event.kind == BossPhaseEnded || event.kind == BossDestroyed ||
                   event.kind == MidBossDestroyed;
        })) {
        return;
    }
    for (const Flinches::Seen& enemy : m_flinches.goneFrom(world)) {
        if (rigOf(enemy.species) == nullptr) {
            m_fireworks.explode(enemy.at, 18, lookOf(enemy.species).debris);
        }
    }
}

void Picture::follow(const game::Mode& game, const game::Events& events)
{
    const auto& rules = game.as<Shooter>();
    const World& world = rules.world();
    const Status status = rules.status();
    m_hud.follow(rules, events);
    journey(status).step(skyOf(status.stage), paceOf(status, m_hud.phaseTicks));
    m_fireworks.step();
    m_announcer.follow(events);
    explodeVanishedEnemies(world, events);
    m_flinches.follow(world);
    m_boss.follow(rules, events, m_fireworks);
    for (const Bird& bird : world.birds) {
        m_birds.at(bird.player).step((bird.at - bird.before) / world.tuningOf(bird).speed);
    }
    for (const game::Event& event : events) {
        startEffect(event, world, m_fireworks);
        if (event.kind == game::EventKind::WeaponFired) {
            m_birds.at(event.player).kick = 1;
        } else if (event.kind == game::EventKind::PlayerHit && world.fatality) {
            m_dyingTicksLeft = dyingTicks;
        }
    }
}

bool Picture::linger(int ticks)
{
    m_dyingTicksLeft = std::max(0, m_dyingTicksLeft - ticks);
    m_fireworks.step(dyingPace * ticks);
    if (m_dyingTicksLeft == 0) {
        m_fireworks = {};
    }
    return m_dyingTicksLeft > 0;
}

void Picture::draw(Frame& frame, const game::Mode& game, const PictureContext& context)
{
    const auto& rules = game.as<Shooter>();
    const World& world = rules.world();
    const Status status = rules.status();
    Scene& scene = frame.scene;
    const float fraction = game.result().over() ? 1 : context.tickFraction;
    Moment moment{world, 1 - fraction, m_flinches};

    if (m_dyingTicksLeft > 0 && world.fatality) {
        const float ticks = dyingTicks - m_dyingTicksLeft;
        moment.ticksBehind = -dyingPace * ticks;
        scene.camera = {.zoom = 1 + dyingZoom * easeOut(ticks / dyingTicks),
                        .focus = world.birds[world.fatality->player].at};
    }
    const bool nearlyThere = status.progress > 0.8F;
    journey(status).draw(scene, fraction, context.still, nearlyThere ? &skyOf(rules.nextStage()) : nullptr);
    enlistLooks(scene.cast, status.stage);
    enlistEffects(scene.cast);
    m_fireworks.draw(scene, fraction);
    if (context.ghost && !context.ghost->result().over()) {
        drawGhost(scene, {context.ghost->as<Shooter>().world(), 1 - fraction});
    }
    if (status.stage == extraStage) {
        drawMirrorWalls(scene);
    }
    drawTwist(scene, moment, m_twist, context.still);
    m_boss.draw(scene, moment, status);
    drawWorld(scene, moment, m_birds);
    if (m_dyingTicksLeft == 0) {
        drawFatality(scene, world);
    }

    const Readout readout{rules, status, context, m_hud, m_twist};
    drawBanners(scene, readout);
    m_announcer.draw(scene, readout);
    drawHud(frame, readout);
    drawStory(frame, readout);
}

} // namespace ui::campaign
