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

void addTop(Hud& hud, const Readout& readout)
{
    const Status& status = readout.status;
    hud.add(Caption{numberText(readout.score()), {630, 16}, {20, colour::white, true, Qt::AlignRight}});
    if (status.multiplier > 1) {
        hud.add(Caption{.text = u"×%1"_s.arg(status.multiplier),
                        .at = {618, 38},
                        .style = {18, colour::yellow, true},
                        .scale = pop(readout.motion.multiplierTicks)});
        addMeter(hud, {558, 38}, chainFill, status.chainLeft);
    }
    hud.add(Caption{readout.place(), {10, 16}, {16, colour::pale, true, Qt::AlignLeft}});
    if (const auto lead = readout.ghostLead()) {
        hud.add(Caption{(*lead < 0 ? Text::tr("%1 behind the ghost") : Text::tr("%1 ahead of the ghost"))
                            .arg(numberText(std::abs(*lead))),
                        {10, 38},
                        {14, *lead < 0 ? colour::sides[0] : colour::green, true, Qt::AlignLeft}});
    }
}

void addStock(Hud& hud, const PlayerStatus& player, int seat)
{
    Vec2 at{seat == 0 ? 18.F : 424.F, 463};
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

/// It fills as the boss comes in.
void addBossBar(Hud& hud, const Readout& readout, const BossStatus& boss)
{
    constexpr Vec2 at{midField, 13};
    const bool entering = readout.status.phase == Phase::BossWarning;
    const float filled = entering ? easeInOut(progress(readout.phaseTicks(), 30, 150)) : boss.health;
    hud.add(Figure{&bossGroove, at});
    hud.add(Figure{.sprite = &bossDrain, .at = at, .shown = filled + readout.motion.recentHarm});
    hud.add(Figure{.sprite = &bossFill, .at = at, .shown = filled});
    for (int phase = 1; phase < boss.phaseCount; ++phase) {
        hud.add(Figure{&phaseMark,
                       at + Vec2{bossFill.size.x * (static_cast<float>(phase) / boss.phaseCount - 0.5F), 0}});
    }
    if (!entering) {
        hud.add(Caption{bossName(readout.status.stage),
                        at + Vec2{-bossFill.size.x / 2, 18},
                        {14, colour::pale, true, Qt::AlignLeft}});
    }
}

} // namespace

void drawHud(Frame& frame, const Readout& readout)
{
    enlist(frame.scene.cast, meterGroove, chainFill, bossGroove, bossFill, bossDrain, phaseMark);
    Hud top;
    Hud bottom;
    if (readout.context.sideRoom >= sidePanelRoom) {
        drawSidePanels(frame, readout);
    } else {
        addTop(top, readout);
        for (int seat = 0; seat < readout.players(); ++seat) {
            addStock(bottom, readout.status.players.at(seat), seat);
        }
    }
    if (const auto& boss = readout.status.boss) {
        addBossBar(top, readout, *boss);
    }
    frame.hud.add(top, readout.motion.topOpacity);
    frame.hud.add(bottom, readout.motion.bottomOpacity);
}

} // namespace ui::campaign
