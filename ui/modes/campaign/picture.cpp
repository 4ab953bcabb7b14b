#include "ui/modes/campaign/picture.h"

#include "ui/modes/bird_figure.h"
#include "ui/modes/campaign/hud.h"
#include "ui/modes/campaign/sprites.h"

namespace ui::campaign {

using game::campaign::Shooter;

void Picture::follow(const game::Mode& game, const game::Events& /*events*/)
{
    const game::campaign::World& world = game.as<Shooter>().world();
    for (const game::campaign::Bird& bird : world.birds) {
        float& bank = m_banks[bird.player];
        bank = easedBank(bank, (bird.at.x - bird.before.x) / world.tuningOf(bird).speed);
    }
}

void Picture::draw(Frame& frame, const game::Mode& game, const PictureContext& context)
{
    const auto& rules = game.as<Shooter>();
    const Sky& sky = skyOf(rules.status().stage);
    frame.scene = {sky.backdrop, skyOf(rules.nextStage()).backdrop, sky.starSpeed, true};
    if (context.ghost && !context.ghost->result().over()) {
        drawGhost(frame.scene, context.ghost->as<Shooter>().world(), context.tickFraction);
    }
    drawWorld(frame.scene, rules.world(), m_banks, game.result().over() ? 1 : context.tickFraction);
    frame.hud = hudOf(rules, context);
}

} // namespace ui::campaign
