#include "ui/modes/campaign/announcer.h"

#include "ui/modes/campaign/banners.h"
#include "ui/modes/campaign/gauges.h"
#include "ui/modes/campaign/names.h"
#include "ui/text.h"

namespace ui::campaign {
namespace {

using namespace game::campaign;
using enum game::EventKind;

constexpr int newsTicks = game::ticksIn(2.2);
constexpr int twistTicks = game::ticksIn(5);
/// Below the boss's place and above the birds'.
constexpr float titleY = 262;

void addVerdict(Drawing& drawing, const QString& text, QRgb colour, float age)
{
    drawing.add(Caption{.text = text,
                        .at = {midField, titleY - 50},
                        .style = {20, colour, true},
                        .opacity = fadeInOut(age, 0, newsTicks, 8),
                        .scale = pop(age)});
}

} // namespace

void Announcer::follow(const game::Events& events)
{
    constexpr std::array newsworthy{SetPieceStarted, MidBossArrived,    BossPhaseStarted,
                                    BossPhaseEnded,  BossPhaseCaptured, BossPhaseTimedOut};
    for (News& news : m_news) {
        ++news.age;
    }
    std::erase_if(m_news, [](const News& news) { return news.age >= newsTicks; });
    for (const game::Event& event : events) {
        if (std::ranges::count(newsworthy, event.kind) > 0) {
            m_news.push_back({event});
        }
    }
}

void Announcer::draw(Scene& scene, const Readout& readout) const
{
    Drawing& drawing = scene[Layer::Prompts];
    const Status& status = readout.status;
    const bool still = readout.context.still;
    const BossStatus boss = status.boss.value_or(BossStatus());
    // A later phase is named in the rest before it, and the first as it starts.
    const game::EventKind naming = boss.phase == 0 ? BossPhaseStarted : BossPhaseEnded;
    const bool named = status.phase == Phase::Boss && boss.id != BossPhaseId::Unnamed;
    for (const auto& [event, ticks] : m_news) {
        const float age = ticks + readout.context.tickFraction;
        if (event.kind == SetPieceStarted) {
            addRibbon(drawing, {Text::tr("Look out!"), setPieceName(event.amount), titleY - 92, newsTicks},
                      age, still);
        } else if (event.kind == MidBossArrived && status.boss) {
            addRibbon(drawing, {speciesName(boss.species), phaseName(boss.id), titleY, newsTicks}, age,
                      still);
        } else if (event.kind == naming && named) {
            const QString count = Text::tr("Phase %1 of %2").arg(boss.phase + 1).arg(boss.phaseCount);
            addRibbon(drawing,
                      {boss.phaseCount > 1 ? count : speciesName(boss.species), phaseName(boss.id), titleY,
                       newsTicks},
                      age, still);
        } else if (event.kind == BossPhaseCaptured) {
            addVerdict(drawing, Text::tr("Captured! +%1").arg(numberText(event.amount)), colour::yellow, age);
        } else if (event.kind == BossPhaseTimedOut) {
            addVerdict(drawing, Text::tr("Out of time"), colour::pale, age);
        }
    }

    const float ticks = readout.game.world().tick + readout.context.tickFraction;
    if (readout.twist != game::daily::TwistId::None && ticks < twistTicks) {
        addRibbon(drawing, {Text::tr("Today's twist"), twistName(readout.twist), titleY - 40, twistTicks},
                  ticks, still);
        drawing.add(Caption{.text = twistDescription(readout.twist),
                            .at = {midField, titleY + 8},
                            .style = {16, colour::white, true},
                            .opacity = fadeInOut(ticks, 0, twistTicks, 16),
                            .widest = 600});
    }
}

} // namespace ui::campaign
