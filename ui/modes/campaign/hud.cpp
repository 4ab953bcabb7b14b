#include "ui/modes/campaign/hud.h"

#include "ui/modes/campaign/gauges.h"
#include "ui/modes/campaign/names.h"
#include "ui/modes/campaign/side_panels.h"
#include "ui/modes/campaign/sprites.h"
#include "ui/text.h"

namespace ui::campaign {
namespace {

using namespace Qt::StringLiterals;
using namespace game::campaign;

constexpr Sprite bossGroove{"hud-boss-groove"_art, {324, 16}};
constexpr Sprite bossFill{"hud-fill"_art, {304, 8}, 0xFFFF2848};
constexpr Sprite bossDrain = bossFill.tinted(0xFFFFE0A0);
constexpr Sprite phaseMark{"hud-fill"_art, {2, 11}, 0xFFFFC850};
constexpr QRgb plateColour = 0xB80B0E28;

constexpr Sprite meterBadge{"hud-meter"_art, {20, 20}};

QString ghostLeadText(std::int64_t lead)
{
    if (lead == 0) {
        return Text::tr("Level with the ghost");
    }
    return (lead < 0 ? Text::tr("%1 behind the ghost") : Text::tr("%1 ahead of the ghost"))
        .arg(numberText(std::abs(lead)));
}

void addTop(Hud& hud, const Readout& readout)
{
    const Status& status = readout.status;
    hud.add(Caption{numberText(readout.score()), {630, 16}, {20, colour::white, true, Qt::AlignRight}});
    if (status.multiplier > 1) {
        hud.add(Caption{.text = u"×%1"_s.arg(status.multiplier),
                        .at = {612, 38},
                        .style = {18, colour::yellow, true},
                        .scale = pop(readout.motion.multiplierTicks)});
        addBar(hud, {546, 38}, chainFill, status.chainLeft);
    }
    hud.add(Caption{readout.place(), {10, 16}, {16, colour::pale, true, Qt::AlignLeft}});
    const QString twist = twistName(readout.twist);
    if (!twist.isEmpty()) {
        hud.add(Caption{twist, {10, 36}, {14, colour::cyan, true, Qt::AlignLeft}});
    }
    if (const auto lead = readout.ghostLead()) {
        hud.add(Caption{ghostLeadText(*lead),
                        {10, twist.isEmpty() ? 38.F : 56.F},
                        {14, *lead < 0 ? colour::sides[0] : colour::green, true, Qt::AlignLeft}});
    }
}

void addStock(Hud& hud, const Readout& readout, int seat)
{
    const PlayerStatus& player = readout.status.players.at(seat);
    // On the right it ends short of the buttons in the corner.
    Vec2 at{seat == seatOnTheLeft(readout) ? 18.F : 400.F, 463};
    if (const auto meter = readout.meter(seat)) {
        hud.add(Figure{&meterBadge, at - Vec2{0, 26}});
        addBar(hud, at + Vec2{56, -26}, meter->golden ? goldFill : chargeFill, meter->filled);
        if (meter->golden) {
            hud.add(Caption{.text = meter->label,
                            .at = at - Vec2{10, 46},
                            .style = {14, colour::yellow, true, Qt::AlignLeft},
                            .widest = 150});
        }
    }
    const auto add = [&](const Sprite& icon, int count) {
        hud.add(Figure{.sprite = &icon, .at = at, .opacity = count > 0 ? 1 : 0.4F});
        hud.add(Caption{QString::number(count),
                        at + Vec2{15, 0},
                        {16, seat == 0 ? colour::white : colour::cyan, true, Qt::AlignLeft}});
        at.x += 48;
    };
    add(spriteOf(Gift::Life), player.lives);
    add(spriteOf(Gift::Bomb), player.bombs);
    add(lookOf(player.weapon).pickup, player.weaponLevel);
}

/// The phase's name, what a capture would pay, and the time left.
void addPhase(Hud& hud, const BossStatus& boss, float y)
{
    const float half = bossFill.size.x / 2;
    const int seconds = (boss.ticksLeft + game::ticksPerSecond - 1) / game::ticksPerSecond;
    const bool urgent = seconds <= 5;
    const int ticksInSecond = game::ticksIn(seconds) - boss.ticksLeft;
    hud.add(Plate{{midField, y + 9}, {bossFill.size.x + 12, 38}, plateColour});
    hud.add(Caption{phaseName(boss.id), {midField - half, y}, {14, colour::white, true, Qt::AlignLeft}});
    hud.add(Caption{.text = QString::number(seconds),
                    .at = {midField + half - 10, y + 3},
                    .style = {20, urgent ? colour::sides[0] : colour::white, true},
                    .scale = urgent ? pop(ticksInSecond) : 1});
    hud.add(Caption{boss.captureBonus > 0 ? Text::tr("Capture %1").arg(numberText(boss.captureBonus))
                                          : Text::tr("Capture missed"),
                    {midField - half, y + 17},
                    {14, boss.captureBonus > 0 ? colour::green : colour::pale, false, Qt::AlignLeft}});
}

/// It fills as the boss comes in.
void addBossBar(Hud& hud, const Readout& readout, const BossStatus& boss)
{
    constexpr Vec2 at{midField, 13};
    const bool entering = readout.status.phase == Phase::BossWarning ||
                          (readout.status.phase == Phase::MidBoss && boss.resting);
    // A boss that still fights keeps a sliver that can be seen.
    const float health = boss.health > 0 ? std::max(boss.health, 0.015F) : 0;
    const float filled = entering ? easeInOut(progress(readout.phaseTicks(), 20, 85)) : health;
    hud.add(Figure{&bossGroove, at});
    hud.add(Figure{.sprite = &bossDrain, .at = at, .shown = filled + readout.motion.recentHarm});
    hud.add(Figure{.sprite = &bossFill, .at = at, .shown = filled});
    for (int phase = 1; phase < boss.phaseCount; ++phase) {
        hud.add(Figure{&phaseMark,
                       at + Vec2{bossFill.size.x * (static_cast<float>(phase) / boss.phaseCount - 0.5F), 0}});
    }
    if (entering || readout.status.story) {
        return;
    }
    if (boss.id != BossPhaseId::Unnamed) {
        addPhase(hud, boss, at.y + 18);
    } else {
        hud.add(Caption{speciesName(boss.species),
                        at + Vec2{-bossFill.size.x / 2, 18},
                        {14, colour::pale, true, Qt::AlignLeft}});
    }
}

} // namespace

void drawHud(Frame& frame, const Readout& readout)
{
    enlist(frame.scene.cast, barGroove, chainFill, bossGroove, bossFill, bossDrain, phaseMark, meterBadge,
           chargeFill, goldFill);
    Hud top;
    Hud bottom;
    if (readout.context.sideRoom >= sidePanelRoom) {
        drawSidePanels(frame, readout);
    } else {
        addTop(top, readout);
        for (int seat = 0; seat < readout.players(); ++seat) {
            addStock(bottom, readout, seat);
        }
    }
    if (const auto& boss = readout.status.boss) {
        addBossBar(top, readout, *boss);
    }
    frame.hud.add(top, readout.motion.topOpacity);
    frame.hud.add(bottom, readout.motion.bottomOpacity);
}

} // namespace ui::campaign
