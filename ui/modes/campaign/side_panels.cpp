#include "ui/modes/campaign/side_panels.h"

#include "ui/modes/campaign/bird_looks.h"
#include "ui/modes/campaign/gauges.h"
#include "ui/modes/campaign/names.h"
#include "ui/modes/campaign/sprites.h"
#include "ui/run_text.h"
#include "ui/text.h"

namespace ui::campaign {
namespace {

using namespace Qt::StringLiterals;
using namespace game::campaign;

constexpr Sprite panel{"hud-panel"_art, {102, 472}};
constexpr Sprite rule{"hud-rule"_art, {84, 4}};
constexpr Sprite levelFill = barFill.tinted(colour::green);
constexpr Sprite routeDot{"hud-dot"_art, {6, 6}, colour::edge};
constexpr Sprite passedDot = routeDot.tinted(colour::yellow);
constexpr Sprite bossMark{"hud-boss"_art, {28, 28}};
constexpr Sprite lifeIcon{"pickup-life"_art, {22, 22}};
constexpr Sprite bombIcon{"pickup-bomb"_art, {22, 22}};

constexpr float innerWidth = 86;
constexpr QRgb labelColour = 0xFF98A8E8;

/// Fills a panel from the top down.
class Column {
public:
    Column(Hud& hud, float x, float narrowing) : m_hud(hud), m_at{x, 16}, m_stretch{narrowing, 1}
    {
        addAcross(panel, {x, game::fieldSize.y / 2});
    }

    /// The centre of the next row.
    Vec2 row(float height)
    {
        m_at.y += height;
        return m_at - Vec2{0, height / 2};
    }
    void text(const QString& words, const TextStyle& style, float scale = 1)
    {
        m_hud.add(Caption{
            .text = words, .at = row(style.height + 3), .style = style, .scale = scale, .widest = width()});
    }
    void label(const QString& words, QRgb colour = labelColour) { text(words.toUpper(), {14, colour, true}); }
    void reading(const QString& name, const QString& value, QRgb colour = colour::white)
    {
        label(name);
        text(value, {18, colour, true});
        row(5);
    }
    void bar(const Sprite& fill, float filled)
    {
        const Vec2 at = row(14);
        addAcross(barGroove, at);
        addAcross(fill, at, filled);
    }
    void divide() { addAcross(rule, row(13)); }

    /// A row of icons, which shrink if they must. With none, a dim one keeps the place.
    void icons(const Sprite& icon, int count)
    {
        const Vec2 middle = row(icon.size.y + 5);
        const int shown = std::max(1, count);
        const float apart = std::min(icon.size.x + 2, width() / shown);
        for (int index = 0; index < shown; ++index) {
            m_hud.add(Figure{.sprite = &icon,
                             .at = middle + Vec2{apart * fromMiddle(index, shown), 0},
                             .scale = std::min(1.F, apart / icon.size.x),
                             .opacity = count > 0 ? 1 : 0.2F});
        }
    }

    /// The way up to the boss, or in Daily to the next sky.
    void route(float height, float flown, bool endsInBoss, const Sprite& bird)
    {
        constexpr float apart = 11;
        const Vec2 middle = row(height);
        const Vec2 start = middle + Vec2{0, height / 2 - 16};
        const Vec2 end = middle - Vec2{0, height / 2 - (endsInBoss ? 44 : 16)};
        const Vec2 now = lerp(start, end, flown);
        for (int dot = 0; start.y - dot * apart > end.y - apart; ++dot) {
            const Vec2 at = start - Vec2{0, dot * apart};
            m_hud.add(Figure{at.y > now.y ? &passedDot : &routeDot, at});
        }
        if (endsInBoss) {
            m_hud.add(Figure{&bossMark, end - Vec2{0, 28}});
        }
        m_hud.add(Figure{.sprite = &bird, .at = now, .scale = 30 / bird.size.x});
    }

private:
    float width() const { return innerWidth * m_stretch.x; }
    /// For what spans the panel, and so narrows with it.
    void addAcross(const Sprite& sprite, Vec2 at, float shown = 1)
    {
        m_hud.add(Figure{.sprite = &sprite, .at = at, .stretch = m_stretch, .shown = shown});
    }

    Hud& m_hud;
    Vec2 m_at;
    Vec2 m_stretch;
};

void addStock(Column& column, const Readout& readout, int seat)
{
    const PlayerStatus& player = readout.status.players.at(seat);
    const QRgb colour = readout.players() > 1 ? colour::sides.at(seat) : labelColour;
    column.divide();
    column.label(Text::tr("Lives"), colour);
    column.icons(lifeIcon, player.lives);
    column.label(Text::tr("Bombs"), colour);
    column.icons(bombIcon, player.bombs);
    column.label(Text::tr("Weapon"), colour);
    column.icons(lookOf(player.weapon).pickup, 1);
    column.bar(levelFill, static_cast<float>(player.weaponLevel) / topWeaponLevel);
    if (const auto meter = readout.meter(seat)) {
        column.label(meter->label, meter->golden ? colour::yellow : colour);
        column.bar(meter->golden ? goldFill : chargeFill, meter->filled);
    }
}

void addLeft(Column column, const Readout& readout)
{
    const Status& status = readout.status;
    const std::int64_t score = readout.score();
    column.reading(Text::tr("Score"), numberText(score));
    const std::int64_t best = readout.context.best;
    column.reading(Text::tr("Best"), numberText(std::max(score, best)),
                   best > 0 && score > best ? colour::yellow : colour::pale);
    column.divide();
    column.label(Text::tr("Chain"));
    column.text(u"×%1"_s.arg(status.multiplier),
                {30, status.multiplier > 1 ? colour::yellow : colour::pale, true},
                pop(readout.motion.multiplierTicks));
    column.bar(chainFill, status.chainLeft);
    column.row(6);
    column.divide();
    if (const auto lead = readout.ghostLead()) {
        column.reading(Text::tr("Ghost"), (*lead < 0 ? u"−"_s : u"+"_s) + numberText(std::abs(*lead)),
                       *lead < 0 ? colour::sides[0] : colour::green);
    } else {
        column.reading(Text::tr("Time"), durationText(game::ticksIn(status.seconds)), colour::pale);
    }
    column.row(readout.meter(0) ? 0 : 28);
    addStock(column, readout, seatOnTheLeft(readout));
}

void addRight(Column column, const Readout& readout)
{
    const Status& status = readout.status;
    const bool partners = readout.players() > 1;
    column.row(4);
    column.text(readout.place(), {18, colour::white, true});
    const bool twisted = readout.twist != game::daily::TwistId::None;
    if (twisted) {
        column.text(twistName(readout.twist), {14, colour::cyan, true});
    }
    column.row(4);
    // The route takes the height that the rest leaves.
    const float stock = readout.meter(0) ? 193 : 224;
    const float counts = status.nextLifeScore ? 261 : 304;
    const World& world = readout.game.world();
    column.route((partners ? stock : counts) - (twisted ? 17 : 0), status.progress - readout.motion.routeLag,
                 !readout.endless() || twisted, plumageOf(world.birds.front()).wingPositions[1]);
    if (partners) {
        addStock(column, readout, 1 - seatOnTheLeft(readout));
    } else {
        column.divide();
        column.reading(Text::tr("Kills"), numberText(status.kills), colour::pale);
        column.reading(Text::tr("Near misses"), numberText(status.nearMisses), colour::pale);
        if (status.nextLifeScore) {
            column.reading(Text::tr("Next life"), numberText(*status.nextLifeScore), colour::pale);
        }
    }
}

} // namespace

int seatOnTheLeft(const Readout& readout)
{
    return readout.players() > 1 && readout.game.world().tuning->partnerOffset < 0 ? 1 : 0;
}

void drawSidePanels(Frame& frame, const Readout& readout)
{
    enlist(frame.scene.cast, panel, rule, levelFill, routeDot, passedDot, bossMark, lifeIcon, bombIcon);
    const float gap = std::min(readout.context.sideRoom / 2 + 1, 62.F);
    const float narrowing = std::min(1.F, (readout.context.sideRoom - 4) / panel.size.x);
    addLeft({frame.hud, -gap, narrowing}, readout);
    addRight({frame.hud, game::fieldSize.x + gap, narrowing}, readout);
}

} // namespace ui::campaign
