#include "ui/modes/campaign/announcer.h"

#include "ui/modes/campaign/banners.h"
#include "ui/modes/campaign/gauges.h"
#include "ui/modes/campaign/names.h"
#include "ui/text.h"

namespace ui::campaign {
namespace {

using namespace game::campaign;
using enum game::EventKind;

constexpr int announcementTicks = game::ticksIn(2.2);
constexpr int twistTicks = game::ticksIn(5);

void addVerdict(Drawing& drawing, const QString& text, QRgb colour, float age)
{
    drawing.add(Caption{.text = text,
                        .at = {midField, titleY - 50},
                        .style = {20, colour, true},
                        .opacity = fadeInOut(age, 0, announcementTicks, 8),
                        .scale = pop(age)});
}

} // namespace

void Announcer::follow(const game::Events& events)
{
    constexpr std::array announced{SetPieceStarted, MidBossArrived,    BossPhaseStarted,
                                   BossPhaseEnded,  BossPhaseCaptured, BossPhaseTimedOut};
    for (Announcement& announcement : m_announcements) {
        ++announcement.age;
    }
    std::erase_if(m_announcements,
                  [](const Announcement& announcement) { return announcement.age >= announcementTicks; });
    for (const game::Event& event : events) {
        if (std::ranges::count(announced, event.kind) > 0) {
            m_announcements.push_back({event});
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
    for (const auto& [event, ticks] : m_announcements) {
        const float age = ticks + readout.context.tickFraction;
        if (event.kind == SetPieceStarted) {
            addRibbon(drawing,
                      {Text::tr("Look out!"), setPieceName(event.amount), titleY - 92, announcementTicks},
                      age, still);
        } else if (event.kind == MidBossArrived && status.boss) {
            addRibbon(drawing, {speciesName(boss.species), phaseName(boss.id), titleY, announcementTicks},
                      age, still);
        } else if (event.kind == naming && named) {
            const QString count = Text::tr("Phase %1 of %2").arg(boss.phase + 1).arg(boss.phaseCount);
            addRibbon(drawing,
                      {boss.phaseCount > 1 ? count : speciesName(boss.species), phaseName(boss.id), titleY,
                       announcementTicks},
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
