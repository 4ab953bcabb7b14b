#include "ui/modes/league/hud.h"

#include "ui/modes/hud.h"
#include "ui/modes/mode_description.h"
#include "ui/run_text.h"
#include "ui/text.h"

namespace ui::league {
namespace {

using namespace Qt::StringLiterals;
using game::league::Phase;

void addScoreboard(Hud& hud, const game::league::Status& status, const game::Setup& setup)
{
    hud.items.emplace_back(Beam{{268, 22}, {372, 22}, 36, colour::panel});
    hud.captions.push_back({u"%1 : %2"_s.arg(status.teams[0].goals).arg(status.teams[1].goals),
                            {320, 22},
                            {28, colour::white, true}});
    hud.captions.push_back({durationText(game::ticksIn(status.seconds)), {320, 50}, {14, colour::pale}});
    hud.captions.push_back({sideName(setup, 0), {256, 22}, {18, colour::sides[0], true, Qt::AlignRight}});
    hud.captions.push_back({sideName(setup, 1), {384, 22}, {18, colour::sides[1], true, Qt::AlignLeft}});

    addMeter(hud, {140, 461}, {130, 8}, status.karts[0].boost, colour::sides[0]);
    addMeter(hud, {370, 461}, {130, 8}, status.karts[1].boost, colour::sides[1]);
    hud.captions.push_back({Text::tr("BOOST"), {320, 461}, {14, colour::white, true}});
}

void addKickOff(Hud& hud, const game::league::Status& status, const game::Setup& setup,
                const PictureContext& context)
{
    hud.captions.push_back({QString::number(status.countdown), {320, 150}, {72, colour::yellow, true}});
    const bool firstKickOff = status.teams[0].goals + status.teams[1].goals == 0;
    for (int player = 0; context.prompts && firstKickOff && player < setup.players; ++player) {
        hud.captions.push_back({presentationOf(setup.mode).controlsText(context.names, player),
                                {320, 210.F + 22 * player},
                                {14, colour::sides[player], true}});
    }
}

} // namespace

QString sideName(const game::Setup& setup, int side)
{
    if (side == 0) {
        return Text::tr("Bird");
    }
    return setup.players > 1 ? Text::tr("Pig") : Text::tr("CPU");
}

Hud hudOf(const game::league::Status& status, const game::Setup& setup, const PictureContext& context)
{
    Hud hud;
    addScoreboard(hud, status, setup);
    switch (status.phase) {
    case Phase::Countdown:
        addKickOff(hud, status, setup, context);
        break;
    case Phase::Goal:
        hud.captions.push_back(
            {Text::tr("GOAL!"), {320, 160}, {60, colour::sides[status.lastGoal.team], true}});
        break;
    case Phase::GoalReplay:
        hud.captions.push_back({Text::tr("SLOW MOTION"), {320, 92}, {20, colour::yellow, true}});
        if (context.prompts) {
            hud.captions.push_back(
                {Text::tr("%1 or %2 to skip")
                     .arg(context.names.name(Control::Jump), context.names.name(Control::Boost)),
                 {320, 116},
                 {}});
        }
        break;
    case Phase::Play:
    case Phase::Whistle:
        break;
    }
    return hud;
}

} // namespace ui::league
