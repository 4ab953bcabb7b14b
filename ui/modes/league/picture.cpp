#include "ui/modes/league/picture.h"

#include "game/league/options.h"
#include "ui/modes/league/arena_look.h"
#include "ui/modes/league/ball_picture.h"
#include "ui/modes/league/goal_picture.h"
#include "ui/modes/league/hud.h"
#include "ui/modes/league/kart_picture.h"
#include "ui/modes/league/training_hud.h"

namespace ui::league {
namespace {

using namespace game::league;

/// How many ticks of the match one tick shows.
float paceOf(const League& match)
{
    return match.phase() == Phase::GoalReplay ? 1.F / match.tuning().match.replaySlowdown : 1;
}

} // namespace

void Picture::follow(const game::Mode& game, const game::Events& events)
{
    const auto& match = game.as<League>();
    const Arena& arena = match.tuning().arena;
    const bool replaying = match.phase() == Phase::GoalReplay;
    if (std::exchange(m_replaying, replaying) != replaying) {
        m_effects = {};
    }
    m_footage.record(match, events);
    m_callOuts.follow(events);
    m_ticks += paceOf(match);
    m_effects.step(paceOf(match));
    m_crowd.step(paceOf(match));

    // A replay comes to each tick again, and so its sparks fly and its fans jump once more.
    const Instant now = m_footage.at(m_footage.ticksAgo(match, 1));
    if (now.fraction < paceOf(match)) {
        m_effects.react(now.before, arena);
        for (const game::Event& event : now.before.events) {
            m_crowd.react(event, now.before.world);
        }
    }
    m_camera.step(replaying, now.ball().at, arena.field);
}

void Picture::draw(Frame& frame, const game::Mode& game, const PictureContext& context)
{
    const auto& match = game.as<League>();
    const Tuning& tuning = match.tuning();
    if (m_footage.empty()) {
        m_footage.record(match, {});
    }
    const float ticksAgo = m_footage.ticksAgo(match, context.tickFraction);
    const float ticksAhead = context.tickFraction * paceOf(match);
    const Instant now = m_footage.at(ticksAgo);

    Scene& scene = frame.scene;
    scene.field = tuning.arena.field;
    scene.backdrop = {lookOf(tuning.arena).backdrop};
    if (frame.plainBackdrop) {
        drawWallOutline(scene, tuning.arena);
    }
    m_crowd.draw(scene, tuning.arena, ticksAhead, context.still);
    drawBall(scene, m_footage, ticksAgo, tuning);
    drawGoals(scene, now, tuning);
    drawKarts(scene, now, m_setup, tuning, m_ticks + ticksAhead);
    if (match.phase() != Phase::GoalReplay && !now.after.goal) {
        drawKartGauges(scene, now, m_setup);
    }
    m_effects.draw(scene, ticksAhead);
    if (!context.still) {
        m_camera.apply(frame, context.tickFraction);
    }

    const Broadcast broadcast{m_setup, match, match.status(), context};
    if (isTraining(m_setup)) {
        drawTrainingHud(frame, broadcast, now.ball().at);
    } else {
        drawScoreboard(frame, broadcast);
    }
    m_callOuts.draw(frame, broadcast);
}

} // namespace ui::league
