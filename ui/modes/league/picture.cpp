#include "ui/modes/league/picture.h"

#include "game/league/league.h"
#include "ui/modes/league/hud.h"
#include "ui/modes/league/match_picture.h"

namespace ui::league {

using game::league::League;
using game::league::Phase;

void Picture::follow(const game::Mode& game, const game::Events& events)
{
    m_effects.follow(events);
    const auto& match = game.as<League>();
    const game::league::MatchTuning& timing = match.tuning().match;
    // Old frames go in batches, so that a tick seldom moves the rest.
    const int needed = timing.replayedTicks + timing.celebrationTicks + 1;
    if (match.phase() == Phase::Countdown) {
        m_film.clear();
    } else if (std::ssize(m_film) >= 2 * needed) {
        m_film.erase(m_film.begin(), m_film.end() - needed);
    }
    if (match.phase() != Phase::GoalReplay || match.phaseTicks() == 0) {
        m_film.push_back(match.world());
    }
}

void Picture::draw(Frame& frame, const game::Mode& game, const PictureContext& context)
{
    const auto& match = game.as<League>();
    const game::league::MatchTuning& timing = match.tuning().match;
    if (m_film.empty()) {
        m_film.push_back(match.world());
    }
    float ticksAgo = 1 - context.tickFraction;
    if (match.phase() == Phase::GoalReplay) {
        ticksAgo = timing.celebrationTicks + match.replayedTicks() -
                   (match.phaseTicks() + context.tickFraction) / timing.replaySlowdown;
    }
    drawMatch(frame.scene, m_film, ticksAgo, match.tuning());
    m_effects.draw(frame.scene, context.tickFraction);
    frame.hud = hudOf(match.status(), m_setup, context);
}

} // namespace ui::league
