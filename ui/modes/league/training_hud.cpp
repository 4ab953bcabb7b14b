#include "ui/modes/league/training_hud.h"

#include "game/core/ticks.h"
#include "ui/text.h"
#include "ui/view/easing.h"
#include "ui/view/effect_art.h"

namespace ui::league {
namespace {

using namespace game::league;
using namespace Qt::StringLiterals;

constexpr Sprite drillBoard{"drill-board"_art, {476, 56}};
constexpr Sprite openPip{"drill-open"_art, {20, 20}};
constexpr Sprite passedPip{"drill-passed"_art, {20, 20}};
constexpr Sprite failedPip{"drill-failed"_art, {20, 20}};
constexpr Sprite target{"drill-target"_art, {64, 64}};
constexpr Sprite heightLine = fx::beam.tinted(colour::yellow);
constexpr Vec2 medalSize{17, 22};
constexpr std::array medals{Sprite{"medal-bronze"_art, medalSize}, Sprite{"medal-silver"_art, medalSize},
                            Sprite{"medal-gold"_art, medalSize}};

constexpr float titleY = 18;

void addBoard(Frame& frame, float middleX, const QString& title, const QString& task)
{
    enlist(frame.scene.cast, drillBoard);
    frame.hud.add(Figure{&drillBoard, {middleX, 28}});
    frame.hud.add(Caption{.text = title,
                          .at = {middleX - 218, titleY},
                          .style = {20, colour::yellow, true, Qt::AlignLeft},
                          .widest = 150});
    frame.hud.add(Caption{.text = task, .at = {middleX, 39}, .style = {18}, .widest = 440});
}

void addProgress(Hud& hud, float middleX, const Drill& drill, const DrillStatus& status)
{
    for (int attempt = 0; attempt < attemptCount; ++attempt) {
        const Sprite& made = status.passed.at(attempt) ? passedPip : failedPip;
        hud.add(Figure{attempt < status.attemptsMade ? &made : &openPip,
                       {middleX + 22.F * (attempt - 2), titleY}});
    }
    const int nextGrade = std::min<int>(static_cast<int>(status.grade), medals.size() - 1);
    hud.add(Figure{&medals.at(nextGrade), {middleX + 86, titleY}});
    hud.add(Caption{
        u"%1/%2"_s.arg(std::ranges::count(status.passed, true)).arg(drill.passesForGrade.at(nextGrade)),
        {middleX + 99, titleY},
        {18, colour::white, true, Qt::AlignLeft}});
    const int seconds = (status.ticksLeft + game::ticksPerSecond - 1) / game::ticksPerSecond;
    hud.add(Caption{Text::tr("%1 s").arg(seconds),
                    {middleX + 218, titleY},
                    {20, seconds > 2 ? colour::cyan : colour::yellow, true, Qt::AlignRight}});
}

/// On the ball until the feat is done, and then on the goal.
void addTarget(Scene& scene, const Broadcast& broadcast, const Drill& drill, const DrillStatus& status,
               Vec2 ball)
{
    const Arena& arena = broadcast.match.tuning().arena;
    const bool atGoal = drill.task == Task::Score && (drill.feat == Feat::None || status.featShare >= 1);
    const float ticks = broadcast.context.still ? 0 : broadcast.phaseTicks();
    scene[Layer::Sparks].add(
        Figure{&target, atGoal ? goalMouth(1, arena) : ball, ticks, 1 + 0.06F * swing(ticks, 60)});
    if (drill.feat == Feat::AirHit && drill.measure > 0) {
        scene[Layer::Debris].add(Figure{.sprite = &heightLine,
                                        .at = {arena.middleX(), arena.floorY - drill.measure},
                                        .opacity = 0.7F,
                                        .stretch = {2 * arena.halfWidth / heightLine.size.x, 0.25F}});
    } else if (drill.feat == Feat::Carry) {
        scene[Layer::Sparks].add(Caption{
            u"%1%"_s.arg(qRound(100 * status.featShare)), ball - Vec2{0, 46}, {20, colour::yellow, true}});
    }
}

} // namespace

void drawTrainingHud(Frame& frame, const Broadcast& broadcast, Vec2 ball)
{
    const float middleX = broadcast.middleX();
    const Drill* drill = drillOf(broadcast.setup);
    const std::optional<DrillStatus>& status = broadcast.status.drill;
    if (drill == nullptr || !status) {
        addBoard(frame, middleX, Text::tr("Free Play"), Text::tr("No clock and no rival: try anything"));
        frame.hud.add(Caption{Text::tr("Goals: %1").arg(broadcast.match.result().score),
                              {middleX + 218, titleY},
                              {20, colour::white, true, Qt::AlignRight}});
        return;
    }
    enlist(frame.scene.cast, openPip, passedPip, failedPip, target, heightLine, medals);
    addBoard(frame, middleX, drillName(drill->id), drillTask(drill->id));
    addProgress(frame.hud, middleX, *drill, *status);
    if (broadcast.status.phase == Phase::Countdown || broadcast.status.phase == Phase::Play) {
        addTarget(frame.scene, broadcast, *drill, *status, ball);
    }
}

} // namespace ui::league
