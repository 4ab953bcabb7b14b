#include "ui/modes/league/call_outs.h"

#include "game/core/ticks.h"
#include "game/league/options.h"
#include "ui/modes/mode_description.h"
#include "ui/text.h"
#include "ui/view/easing.h"

namespace ui::league {
namespace {

using namespace game::league;
using game::EventKind;

constexpr Sprite ribbon{"call-out"_art, {400, 52}};
constexpr Sprite darkRibbon = ribbon.tinted(0xFF1C2258);
constexpr std::array teamRibbons{ribbon.tinted(0xFFFF2030), ribbon.tinted(0xFF1858FF)};
constexpr auto scorerPortraits = portraitsOfSize(104);
constexpr TextStyle shoutStyle{62, colour::yellow, true};

constexpr std::array calledOut{EventKind::Saved,    EventKind::MatchPoint,    EventKind::GoldenGoal,
                               EventKind::FullTime, EventKind::AttemptPassed, EventKind::AttemptFailed};
constexpr float callOutY = 108;
constexpr int callOutTicks = game::ticksIn(1.4);

struct CallOut {
    QString text;
    const Sprite* ribbon = &darkRibbon;
    Colour colour = colour::white;
};

/// Why a goal did not pass an attempt.
QString missingFeatText(const Drill& drill)
{
    switch (drill.feat) {
    case Feat::AirHit:
        return drill.measure > 0 ? Text::tr("HIT IT HIGHER UP") : Text::tr("HIT IT IN THE AIR");
    case Feat::FlipHit:
        return Text::tr("HIT IT WITH A FLIP");
    case Feat::PowerHit:
        return Text::tr("NOT AT FULL POWER");
    case Feat::WallHit:
        return Text::tr("HIT IT FROM THE WALL");
    case Feat::Carry:
        return Text::tr("CARRY IT FURTHER");
    case Feat::None:
        break;
    }
    return Text::tr("MISSED");
}

CallOut callOutOf(const game::Event& event, bool scored, const Broadcast& broadcast)
{
    switch (event.kind) {
    case EventKind::Saved:
        return {Text::tr("SAVE BY %1!").arg(broadcast.nameOf(event.player).toUpper()),
                &teamRibbons.at(broadcast.status.karts.at(event.player).team)};
    case EventKind::MatchPoint:
        return {Text::tr("MATCH POINT"), &teamRibbons.at(event.player)};
    case EventKind::GoldenGoal:
        return {.text = Text::tr("GOLDEN GOAL"), .colour = colour::yellow};
    case EventKind::AttemptPassed:
        return {.text = Text::tr("WELL DONE!"), .colour = colour::green};
    case EventKind::AttemptFailed: {
        const Drill* drill = drillOf(broadcast.setup);
        return {scored && drill != nullptr ? missingFeatText(*drill) : Text::tr("MISSED")};
    }
    default:
        return {Text::tr("FULL TIME")};
    }
}

/// It goes behind the ball and the karts, since play may be going on.
void addCallOut(Scene& scene, const CallOut& callOut, float ticks, const Broadcast& broadcast)
{
    const float arrived = broadcast.moved(easeOut(progress(ticks, 0, 14)));
    const Vec2 at{broadcast.middleX(), callOutY};
    const Vec2 slide{70 * (1 - arrived), 0};
    Drawing drawing;
    drawing.add(Figure{callOut.ribbon, at + slide});
    drawing.add(
        Caption{.text = callOut.text, .at = at - slide, .style = {28, callOut.colour, true}, .widest = 270});
    scene[Layer::Prompts].add(drawing, fadeInOut(ticks, 0, callOutTicks, 8));
}

void addCountdown(Scene& scene, const Broadcast& broadcast)
{
    const auto beatTicks = static_cast<float>(broadcast.match.tuning().match.beatTicks);
    const bool counting = broadcast.status.phase == Phase::Countdown;
    const float beat =
        (counting ? std::fmod(broadcast.match.phaseTicks(), beatTicks) + broadcast.context.tickFraction
                  : broadcast.phaseTicks()) /
        beatTicks;
    if (counting || beat < 1) {
        scene[Layer::Prompts].add(
            Caption{.text = counting ? QString::number(broadcast.status.countdown) : Text::tr("GO!"),
                    .at = {broadcast.middleX(), 178},
                    .style = {72, counting ? colour::yellow : colour::green, true},
                    .opacity = counting ? 1 : 1 - progress(beat, 0.5F, 1),
                    .scale = 0.5F + 0.5F * broadcast.moved(overshoot(progress(beat, 0, 0.35F)))});
    }
}

void addControls(Scene& scene, const Broadcast& broadcast)
{
    constexpr float lineHeight = 23;
    const game::Setup& setup = broadcast.setup;
    const OwnSeats& own = broadcast.context.ownSeats;
    const int players = std::min(setup.players, own.count);
    // A drill's ball may start anywhere in the middle.
    const Vec2 first{broadcast.middleX(), isTraining(setup) ? callOutY : 240};
    Drawing& drawing = scene[Layer::Prompts];
    drawing.add(Figure{.sprite = &darkRibbon,
                       .at = first + Vec2{0, lineHeight * (players - 1) / 2},
                       .stretch = {1.55F, (lineHeight * players + 10) / 40}});
    for (int player = 0; player < players; ++player) {
        const int seat = own.first + player;
        const QString controls = presentationOf(setup.mode).controlsText(broadcast.context.names, player);
        drawing.add(Caption{.text = setup.players > 1 ? QStringLiteral("%1 · %2").arg(seat + 1).arg(controls)
                                                      : controls,
                            .at = first + Vec2{0, lineHeight * player},
                            .style = {18, colour::sides.at(setup.seats.at(seat).team), true},
                            .widest = 440});
    }
}

QString shoutOf(const Goal& goal, const Arena& arena)
{
    if (arena.goalKind == GoalKind::Floor) {
        return Text::tr("POINT!");
    }
    if (goal.ownGoal) {
        return Text::tr("OWN GOAL!");
    }
    return arena.goalKind == GoalKind::Hoop ? Text::tr("BASKET!") : Text::tr("GOAL!");
}

/// It goes in front of the karts, since play has stopped.
void addGoalBanner(Hud& hud, const Broadcast& broadcast)
{
    const Goal& goal = broadcast.status.lastGoal;
    const Tuning& tuning = broadcast.match.tuning();
    const float ticks = broadcast.phaseTicks();
    const float arrived = broadcast.moved(easeOut(progress(ticks, 4, 22)));
    const Vec2 middle{broadcast.middleX(), 180};
    const Vec2 slide{attackDirection(goal.team) * 160 * (1 - arrived), 0};
    const bool blamesNobody = goal.ownGoal && tuning.arena.goalKind == GoalKind::Floor;
    const Vec2 words = middle + Vec2{blamesNobody ? 0.F : 48.F, 0};

    Drawing banner;
    banner.add(Figure{.sprite = &teamRibbons.at(goal.team), .at = middle + slide, .stretch = {1.5F, 2.2F}});
    banner.add(Caption{.text = shoutOf(goal, tuning.arena),
                       .at = words - Vec2{0, blamesNobody ? 0.F : 12.F},
                       .style = shoutStyle,
                       .scale = broadcast.moved(overshoot(progress(ticks, 6, 24))),
                       .widest = 270});
    if (!blamesNobody) {
        const float rocking = goal.ownGoal || broadcast.context.still ? 0 : swing(ticks, 44);
        banner.add(Figure{&scorerPortraits.at(characterNumber(broadcast.setup, goal.seat)),
                          middle + Vec2{-140, -8 - 7 * std::abs(rocking)} - slide, 7 * rocking});
        banner.add(Caption{.text = broadcast.nameOf(goal.seat),
                           .at = words + Vec2{0, 29} + slide,
                           .style = {22, colour::white, true},
                           .widest = 270});
    }
    hud.add(banner, fadeInOut(ticks, 4, tuning.match.celebrationTicks, 10));
}

void addReplayLabel(Hud& hud, const Broadcast& broadcast)
{
    const PictureContext& context = broadcast.context;
    const Vec2 at{broadcast.middleX(), 82};
    Drawing label;
    label.add(Figure{.sprite = &darkRibbon, .at = at, .stretch = {1, context.prompts ? 1.15F : 0.7F}});
    label.add(
        Caption{.text = broadcast.match.decided() ? Text::tr("THE WINNING GOAL") : Text::tr("SLOW MOTION"),
                .at = at - Vec2{0, context.prompts ? 10.F : 0.F},
                .style = {20, colour::yellow, true},
                .widest = 270});
    if (context.prompts) {
        label.add(
            Caption{.text = Text::tr("%1 or %2 to skip")
                                .arg(context.names.name(Control::Jump), context.names.name(Control::Boost)),
                    .at = at + Vec2{0, 11},
                    .style = {17},
                    .widest = 270});
    }
    hud.add(label, progress(broadcast.phaseTicks(), 0, 10));
}

} // namespace

void CallOuts::follow(const game::Events& events)
{
    ++m_ticks;
    for (const game::Event& event : events) {
        if (std::ranges::count(calledOut, event.kind) > 0) {
            m_latest = event;
            m_ticks = 0;
            m_scored = std::ranges::any_of(events, [](const game::Event& other) {
                return other.kind == EventKind::GoalScored && other.player == 0;
            });
        } else if (event.kind == EventKind::GoalScored) {
            m_latest.reset();
        }
    }
}

void CallOuts::draw(Frame& frame, const Broadcast& broadcast) const
{
    const Status& status = broadcast.status;
    enlist(frame.scene.cast, darkRibbon, teamRibbons);
    for (int seat = 0; seat < status.kartCount; ++seat) {
        enlist(frame.scene.cast, scorerPortraits.at(characterNumber(broadcast.setup, seat)));
    }
    if (m_latest && m_ticks < callOutTicks) {
        addCallOut(frame.scene, callOutOf(*m_latest, m_scored, broadcast),
                   m_ticks + broadcast.context.tickFraction, broadcast);
    }
    if (status.phase == Phase::Countdown || status.phase == Phase::Play) {
        addCountdown(frame.scene, broadcast);
    }
    const bool firstKickOff = status.phase == Phase::Countdown &&
                              status.seconds <= broadcast.match.phaseTicks() / game::ticksPerSecond;
    // Not in the very first frames, which the player is waiting for.
    if (firstKickOff && broadcast.phaseTicks() > game::ticksIn(0.5)) {
        frame.scene[Layer::Prompts].add(
            Caption{.text = shoutOf({}, broadcast.match.tuning().arena), .style = shoutStyle, .opacity = 0});
    }
    if (firstKickOff && broadcast.context.prompts) {
        addControls(frame.scene, broadcast);
    } else if (status.phase == Phase::Goal && !isTraining(broadcast.setup)) {
        addGoalBanner(frame.hud, broadcast);
    } else if (status.phase == Phase::GoalReplay) {
        addReplayLabel(frame.hud, broadcast);
    }
}

} // namespace ui::league
