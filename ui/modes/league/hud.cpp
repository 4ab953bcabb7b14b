#include "ui/modes/league/hud.h"

#include "game/core/ticks.h"
#include "ui/run_text.h"
#include "ui/text.h"
#include "ui/view/easing.h"

namespace ui::league {
namespace {

using namespace game::league;

constexpr Sprite board{"scoreboard"_art, {476, 56}};
constexpr Sprite tag{"scoreboard-tag"_art, {150, 22}};
constexpr auto portraits = portraitsOfSize(36);
constexpr float lineY = 27;

void addTeam(Frame& frame, const Broadcast& broadcast, int team)
{
    const Status& status = broadcast.status;
    const auto outward = [&](float units, float y) {
        return Vec2{broadcast.middleX() - attackDirection(team) * units, y};
    };
    const bool justScored = status.phase == Phase::Goal && status.lastGoal.team == team;
    const float swell =
        justScored ? 1 - broadcast.moved(easeOut(progress(broadcast.phaseTicks(), 0, 40))) : 0;
    frame.hud.add(Caption{.text = QString::number(status.teams.at(team).goals),
                          .at = outward(61, lineY),
                          .style = {34, colour::white, true},
                          .scale = 1 + 0.7F * swell});

    const bool pair = status.kartCount > teamCount;
    int place = 0;
    for (int seat = 0; seat < status.kartCount; ++seat) {
        if (status.karts.at(seat).team != team) {
            continue;
        }
        const Sprite& portrait = portraits.at(characterNumber(broadcast.setup, seat));
        enlist(frame.scene.cast, portrait);
        frame.hud.add(Figure{&portrait, outward(212 - 28 * place, lineY - 1)});
        frame.hud.add(Caption{.text = broadcast.nameOf(seat),
                              .at = outward(pair ? 128 : 140, pair ? lineY - 9 + 18 * place : lineY),
                              .style = {pair ? 17 : 21, colour::white, true},
                              .widest = pair ? 78.F : 100.F});
        ++place;
    }
}

void addClock(Hud& hud, const Broadcast& broadcast)
{
    constexpr int lastSeconds = 10;
    const Status& status = broadcast.status;
    const bool runningOut = status.secondsLeft && *status.secondsLeft <= lastSeconds;
    hud.add(Caption{.text = durationText(game::ticksIn(status.secondsLeft.value_or(status.seconds))),
                    .at = {broadcast.middleX(), lineY},
                    .style = {23, runningOut ? colour::yellow : colour::white, true},
                    .widest = 62});
}

/// It hangs below the board for as long as the next goal may win.
void addStakes(Hud& hud, const Broadcast& broadcast)
{
    const Status& status = broadcast.status;
    if (status.phase != Phase::Play || std::ranges::none_of(status.teams, &TeamStatus::matchPoint)) {
        return;
    }
    const Vec2 at{broadcast.middleX(), 60};
    hud.add(Figure{&tag, at});
    hud.add(Caption{.text = status.goldenGoal ? Text::tr("GOLDEN GOAL") : Text::tr("MATCH POINT"),
                    .at = at,
                    .style = {15, colour::yellow, true},
                    .widest = 130});
}

} // namespace

void drawScoreboard(Frame& frame, const Broadcast& broadcast)
{
    enlist(frame.scene.cast, board, tag);
    addStakes(frame.hud, broadcast);
    frame.hud.add(Figure{&board, {broadcast.middleX(), lineY + 2}});
    addClock(frame.hud, broadcast);
    for (int team = 0; team < teamCount; ++team) {
        addTeam(frame, broadcast, team);
    }
}

} // namespace ui::league
