#include "ui/modes/campaign/banners.h"

#include "game/campaign/milestones.h"
#include "ui/modes/campaign/lessons.h"
#include "ui/modes/campaign/names.h"
#include "ui/text.h"
#include "ui/view/easing.h"

namespace ui::campaign {
namespace {

using namespace game::campaign;

constexpr Sprite ribbon{"hud-ribbon"_art, {440, 64}, colour::yellow};
constexpr Sprite hazardTape{"hud-hazard"_art, {40, 10}};
constexpr Sprite card{"hud-card"_art, {340, 216}};

constexpr float rampTicks = 16;

/// Two lines that slide in from opposite sides, rest, and slide on.
void addTitle(Drawing& drawing, Caption lead, Caption name, float ticks, float length, bool still)
{
    const float slide = still ? 0
                              : 1 - easeOut(progress(ticks, 0, 26)) -
                                    easeInOut(progress(ticks, length - rampTicks, length)) / 2;
    lead.at.x -= 160 * slide;
    name.at.x += 160 * slide;
    drawing.add(lead);
    drawing.add(name);
}

void addNameCard(Drawing& drawing, const Readout& readout)
{
    constexpr float y = titleY;
    const float ticks = readout.phaseTicks();
    const float length = readout.game.world().tuning->bossWarningTicks;
    const float roll = readout.context.still ? 0 : std::fmod(ticks, hazardTape.size.x);
    Drawing title;
    title.add(Plate{{midField, y}, {game::fieldSize.x, 64}, withOpacity(0xFF200410, 0.7F)});
    for (int piece = -1; piece <= game::fieldSize.x / hazardTape.size.x + 1; ++piece) {
        title.add(Figure{&hazardTape, {piece * hazardTape.size.x + roll, y - 36}});
        title.add(Figure{&hazardTape, {piece * hazardTape.size.x - roll, y + 36}});
    }
    addTitle(title, {Text::tr("WARNING"), {midField, y - 17}, {16, colour::sides[0], true}},
             {bossName(readout.status.stage), {midField, y + 10}, {30, colour::white, true}}, ticks, length,
             readout.context.still);
    drawing.add(title, fadeInOut(ticks, 0, length, rampTicks));
}

void addTally(Drawing& drawing, const Readout& readout)
{
    const Tally& tally = readout.status.tally;
    const float ticks = readout.phaseTicks();
    const float arrived = easeOut(progress(ticks, tallyStart, tallyStart + rampTicks));
    const Vec2 centre{midField, 200 + (readout.context.still ? 0 : 24 * (1 - arrived))};
    Drawing sheet;
    sheet.add(Figure{&card, centre});
    sheet.add(Caption{.text = Text::tr("Stage clear!"),
                      .at = centre - Vec2{0, 81},
                      .style = {30, colour::yellow, true},
                      .widest = 300});
    const int leftOver = tally.livesBonus + tally.bombsBonus;
    int line = 0;
    const auto add = [&](const QString& what, int amount, QRgb colour) {
        const float counted = readout.counted(std::min(line, lastTallyLine));
        const float y = centre.y - 38 + (leftOver > 0 ? 24 : 29) * line++;
        const float opacity = progress(counted, 0, 0.3F);
        sheet.add(Caption{what, {centre.x - 146, y}, {16, colour::pale, true, Qt::AlignLeft}, opacity});
        sheet.add(Caption{numberText(qRound(amount * counted)),
                          {centre.x + 146, y},
                          {18, colour, true, Qt::AlignRight},
                          opacity});
    };
    add(Text::tr("Enemies destroyed"), tally.kills, colour::white);
    if (readout.game.world().tuning->gems) {
        add(Text::tr("Gems collected"), tally.gems, colour::white);
        add(Text::tr("Phases captured"), tally.captures, colour::white);
    } else {
        add(Text::tr("Near misses"), tally.nearMisses, colour::white);
        add(Text::tr("Longest chain"), tally.bestChain, colour::white);
    }
    add(Text::tr("Stage bonus"), tally.clearBonus, colour::yellow);
    add(Text::tr("Unharmed bonus"), tally.unharmedBonus, colour::yellow);
    if (leftOver > 0) {
        add(Text::tr("Lives and bombs left"), leftOver, colour::yellow);
    }
    const float length = readout.game.world().tuning->tallyTicks;
    drawing.add(sheet, ticks >= HudMotion::longAgo ? 1 : fadeInOut(ticks, tallyStart, length, rampTicks / 2));
}

void addLessons(Drawing& drawing, const Readout& readout)
{
    const Lesson lesson = readout.status.lesson;
    const PictureContext& context = readout.context;
    if (lesson == Lesson::None || !context.prompts ||
        (context.progress && context.progress->contains(lessonMilestone(lesson)))) {
        return;
    }
    for (int player = 0; player < std::min(readout.players(), context.ownSeats.count); ++player) {
        if (const QString text = lessonText(lesson, context, player); !text.isEmpty()) {
            drawing.add(Caption{.text = text,
                                .at = {midField, 300.F + 24 * player},
                                .style = {16, player == 0 ? colour::yellow : colour::cyan, true},
                                .opacity = progress(readout.motion.lessonTicks, 0, rampTicks),
                                .widest = 600});
        }
    }
}

} // namespace

void addRibbon(Drawing& drawing, const Ribbon& words, float ticks, bool still)
{
    Drawing title;
    title.add(Figure{&ribbon, {midField, words.y}});
    addTitle(title, {words.lead.toUpper(), {midField, words.y - 17}, {14, colour::pale, true}},
             {words.name, {midField, words.y + 9}, {30, colour::yellow, true}}, ticks, words.length, still);
    drawing.add(title, fadeInOut(ticks, 0, words.length, rampTicks));
}

void drawBanners(Scene& scene, const Readout& readout)
{
    Drawing& drawing = scene[Layer::Prompts];
    const Phase phase = readout.status.phase;
    enlist(scene.cast, hazardTape, ribbon);
    if (readout.status.boss || phase == Phase::Tally) {
        enlist(scene.cast, card);
    }
    if (phase == Phase::StageTitle && !readout.endless()) {
        const int length = readout.game.world().tuning->titleTicks;
        addRibbon(drawing, {readout.place(), stageName(readout.status.stage), 170, length},
                  readout.phaseTicks(), readout.context.still);
    } else if (phase == Phase::BossWarning) {
        addNameCard(drawing, readout);
    } else if (phase == Phase::Tally) {
        addTally(drawing, readout);
    }
    addLessons(drawing, readout);
}

} // namespace ui::campaign
