#include "ui/modes/campaign/hud.h"

#include "ui/modes/campaign/names.h"
#include "ui/modes/hud.h"
#include "ui/modes/mode_description.h"
#include "ui/text.h"

namespace ui::campaign {
namespace {

using namespace Qt::StringLiterals;
using namespace game::campaign;

constexpr game::Vec2 iconSize{20, 20};
constexpr Sprite lifeIcon{"pickup-life"_art, iconSize};
constexpr Sprite bombIcon{"pickup-bomb"_art, iconSize};
constexpr std::array<Sprite, 3> weaponIcons{
    {{"pickup-spread"_art, iconSize}, {"pickup-piercing"_art, iconSize}, {"pickup-homing"_art, iconSize}}};

void addScore(Hud& hud, const Status& status, std::int64_t score, const PictureContext& context)
{
    hud.captions.push_back({QString::number(score), {630, 17}, {18, colour::white, true, Qt::AlignRight}});
    if (status.multiplier > 1) {
        hud.captions.push_back(
            {u"×%1"_s.arg(status.multiplier), {630, 38}, {16, colour::yellow, true, Qt::AlignRight}});
        addMeter(hud, {546, 38}, {40, 4}, status.chainLeft, colour::yellow);
    }
    hud.captions.push_back(
        {status.wave > 0 ? Text::tr("Wave %1").arg(status.wave) : Text::tr("Stage %1").arg(status.stage + 1),
         {10, 17},
         {16, colour::pale, true, Qt::AlignLeft}});
    if (context.ghost) {
        const std::int64_t lead = score - context.ghost->result().score;
        hud.captions.push_back({lead < 0 ? Text::tr("%1 behind the ghost").arg(-lead)
                                         : Text::tr("%1 ahead of the ghost").arg(lead),
                                {10, 38},
                                {14, lead < 0 ? colour::sides[0] : colour::green, false, Qt::AlignLeft}});
    }
}

void addStock(Hud& hud, const PlayerStatus& player, int seat)
{
    game::Vec2 at{seat == 0 ? 18.F : 424.F, 463};
    const auto add = [&](const Sprite& icon, int count) {
        hud.items.emplace_back(Figure{.sprite = &icon, .at = at, .opacity = count > 0 ? 1 : 0.4F});
        hud.captions.push_back({QString::number(count),
                                at + game::Vec2{12, 0},
                                {15, seat == 0 ? colour::white : colour::cyan, true, Qt::AlignLeft}});
        at.x += 46;
    };
    add(lifeIcon, player.lives);
    add(bombIcon, player.bombs);
    add(weaponIcons[static_cast<int>(player.weapon)], player.weaponLevel);
}

void addBossBar(Hud& hud, const BossStatus& boss)
{
    constexpr game::Vec2 left{170, 12};
    constexpr game::Vec2 size{300, 8};
    addMeter(hud, left, size, boss.health, colour::red);
    for (const float third : {1.F / 3, 2.F / 3}) {
        const game::Vec2 mark = left + game::Vec2{size.x * third, -size.y / 2};
        hud.items.emplace_back(Beam{mark, mark + game::Vec2{0, size.y}, 2, colour::ink});
    }
}

void addTally(Hud& hud, const Tally& tally)
{
    hud.items.emplace_back(Beam{{150, 190}, {490, 190}, 200, withOpacity(colour::panel, 0.7F)});
    hud.captions.push_back({Text::tr("Stage clear!"), {320, 120}, {24, colour::yellow, true}});
    float y = 160;
    const auto add = [&](const QString& what, int amount) {
        hud.captions.push_back({what, {170, y}, {16, colour::pale, false, Qt::AlignLeft}});
        hud.captions.push_back(
            {QString::number(amount), {470, y}, {16, colour::white, true, Qt::AlignRight}});
        y += 26;
    };
    add(Text::tr("Enemies destroyed"), tally.kills);
    add(Text::tr("Near misses"), tally.nearMisses);
    add(Text::tr("Longest chain"), tally.bestChain);
    add(Text::tr("Stage bonus"), tally.clearBonus);
    add(Text::tr("Unharmed bonus"), tally.unharmedBonus);
}

void addBanner(Hud& hud, const QString& lead, const QString& name, QRgb colour)
{
    hud.captions.push_back({lead, {320, 150}, {18, colour::white, true}});
    hud.captions.push_back({name, {320, 184}, {32, colour, true}});
}

QString lessonText(Lesson lesson, const ControlNames& names, int player)
{
    const auto name = [&](Control control) { return names.name(control, player); };
    switch (lesson) {
    case Lesson::Move:
        return (player == 0 ? Text::tr("Move with %1") : Text::tr("Player 2 moves with %1"))
            .arg(names.movement(player));
    case Lesson::Fire:
        return (player == 0 ? Text::tr("Hold %1 to shoot") : Text::tr("Player 2: %1"))
            .arg(name(Control::Fire));
    case Lesson::Focus:
        return (player == 0 ? Text::tr("Hold %1 to move slowly. Only the dot can be hit")
                            : Text::tr("Player 2: %1"))
            .arg(name(Control::Focus));
    case Lesson::Bomb:
        return (player == 0 ? Text::tr("%1 drops a bomb") : Text::tr("Player 2: %1"))
            .arg(name(Control::Bomb));
    case Lesson::Pickup:
        return player == 0 ? Text::tr("Catch the pick-up for a stronger weapon") : QString();
    case Lesson::FillMeter:
        return player == 0 ? Text::tr("Fly close to pigs and shots to fill the meter") : QString();
    case Lesson::SpendMeter:
        return (player == 0 ? Text::tr("%1 turns every shot into gold") : Text::tr("Player 2: %1"))
            .arg(name(Control::Special));
    case Lesson::None:
        break;
    }
    return {};
}

} // namespace

Hud hudOf(const Shooter& game, const PictureContext& context)
{
    const Status status = game.status();
    Hud hud;
    addScore(hud, status, game.result().score, context);
    for (int seat = 0; seat < std::ssize(game.world().birds); ++seat) {
        addStock(hud, status.players[seat], seat);
        if (const QString lesson = lessonText(status.lesson, context.names, seat);
            context.prompts && !lesson.isEmpty()) {
            hud.captions.push_back(
                {lesson, {320, 262.F + 24 * seat}, {16, seat == 0 ? colour::yellow : colour::cyan, true}});
        }
    }
    if (status.boss) {
        addBossBar(hud, *status.boss);
    }
    if (status.phase == Phase::StageTitle && status.wave == 0) {
        addBanner(hud, Text::tr("Stage %1").arg(status.stage + 1), stageName(status.stage), colour::yellow);
    } else if (status.phase == Phase::BossWarning) {
        addBanner(hud, Text::tr("WARNING"), bossName(status.stage), colour::red);
    } else if (status.phase == Phase::Tally) {
        addTally(hud, status.tally);
    }
    return hud;
}

} // namespace ui::campaign
