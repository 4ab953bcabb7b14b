#include "ui/modes/campaign/story_picture.h"

#include "ui/modes/campaign/boss_rigs.h"
#include "ui/modes/campaign/names.h"
#include "ui/modes/campaign/story.h"
#include "ui/text.h"
#include "ui/view/easing.h"

namespace ui::campaign {
namespace {

using namespace game::campaign;

constexpr Colour birdColour = 0xFF4890FF;
constexpr Colour pigColour = 0xFFFF50B0;
constexpr Sprite birdBalloon{"speech"_art, {400, 50}, birdColour};
constexpr Sprite pigBalloon = birdBalloon.tinted(pigColour).flipped();
constexpr Sprite birdCameo{"hud-cameo"_art, {112, 112}, birdColour};
constexpr Sprite pigCameo = birdCameo.tinted(pigColour);
constexpr auto birdFaces = std::to_array<Sprite>({{birdPortrait(BirdKind::Cardinal), {104, 104}},
                                                  {birdPortrait(BirdKind::Swift), {104, 104}},
                                                  {birdPortrait(BirdKind::Owl), {104, 104}}});

constexpr float middle = 284; ///< Below the boss's place and above the birds'.
constexpr int birdLine = 1;
constexpr float ticksPerLetter = 1.1F;

/// An exchange, so many ticks after it began.
struct Talk {
    Exchange exchange;
    const Bird& bird;
    float ticks;
    float length;

    /// How many letters of a line have been spoken. Below 0 before it begins.
    float letters(int line) const { return (ticks - 20 - 0.27F * length * line) / ticksPerLetter; }
    bool speaks(int line) const
    {
        return letters(line) >= 0 && letters(line) < exchange.lines.at(line).size();
    }
    bool pigSpeaks() const { return speaks(0) || speaks(2); }
};

/// Partners take turns to answer, stage by stage.
Talk talkIn(const World& world, int stage, const StoryStatus& story)
{
    const Bird& bird = world.birds[stage % world.birds.size()];
    const float length = world.tuning->storyTicks;
    return {exchangeOf(story.occasion, stage, bird.kind), bird, story.progress * length, length};
}

/// Where a line too long for one row breaks: near its middle, and after a sentence or a clause if it can.
qsizetype breakIn(const QString& line)
{
    constexpr int longestRow = 42;
    qsizetype best = line.size();
    qsizetype least = line.size() > longestRow ? line.size() : 0;
    for (qsizetype space = line.indexOf(u' ', 1); space > 0; space = line.indexOf(u' ', space + 1)) {
        const qsizetype cost = std::abs(space - line.size() / 2) + (line[space - 1].isPunct() ? 0 : 10);
        if (cost < least) {
            least = cost;
            best = space;
        }
    }
    return best;
}

void addLine(Drawing& drawing, const Talk& talk, int line)
{
    const float letters = talk.letters(line);
    const bool bird = line == birdLine;
    const Vec2 at{midField + (bird ? -6.F : 6.F), middle + 54 * (line - birdLine)};
    drawing.add(
        Figure{.sprite = bird ? &birdBalloon : &pigBalloon, .at = at, .opacity = progress(letters, -8, 0)});

    const QString& text = talk.exchange.lines.at(line);
    const qsizetype split = breakIn(text);
    const QString spoken = text.left(std::max(0, static_cast<int>(letters)));
    float y = at.y - (split < text.size() ? 10 : 0);
    for (const QString& row : {spoken.left(split), spoken.mid(split + 1)}) {
        if (!row.isEmpty()) {
            drawing.add(Caption{.text = row,
                                .at = {midField - 176, y},
                                .style = {17, colour::white, false, Qt::AlignLeft},
                                .widest = 352});
        }
        y += 20;
    }
}

/// Returns where the face belongs. It slides in from its `side`, -1 or 1, and bobs while it speaks.
Vec2 addCameo(Drawing& drawing, const Talk& talk, float side, bool still)
{
    const bool bird = side < 0;
    const float away = still ? 0 : 1 - easeOut(progress(talk.ticks, 0, 20));
    const Vec2 at{midField + side * (258 + 60 * away), middle};
    drawing.add(Figure{bird ? &birdCameo : &pigCameo, at});
    drawing.add(Caption{.text = bird ? birdName(talk.bird.kind) : speciesName(talk.exchange.pig),
                        .at = at + Vec2{0, 68},
                        .style = {14, colour::pale, true},
                        .widest = 112});
    const bool bobs = !still && (bird ? talk.speaks(birdLine) : talk.pigSpeaks());
    return at - Vec2{0, bobs ? 4 * std::abs(swing(talk.ticks, 20)) : 0};
}

} // namespace

void drawStory(Frame& frame, const Readout& readout)
{
    const Status& status = readout.status;
    const bool nearing = status.phase == Phase::BossWarning && readout.game.world().tuning->storyTicks > 0;
    if (!status.story && !nearing) {
        return;
    }
    const Talk talk = talkIn(readout.game.world(), status.stage,
                             status.story.value_or(StoryStatus{StoryStatus::Occasion::BeforeBoss}));
    const Sprite& birdFace = birdFaces.at(static_cast<int>(talk.bird.kind));
    const Likeness& pig = likenessOf(talk.exchange.pig);
    enlist(frame.scene.cast, birdBalloon, pigBalloon, birdCameo, pigCameo, birdFace, pig.sprite);
    if (!status.story) {
        return;
    }

    const PictureContext& context = readout.context;
    Drawing drawing;
    drawing.add(Figure{&birdFace, addCameo(drawing, talk, -1, context.still)});
    drawing.add(Figure{&pig.sprite, addCameo(drawing, talk, 1, context.still) - pig.centre});
    for (int line = 0; line < std::ssize(talk.exchange.lines); ++line) {
        addLine(drawing, talk, line);
    }
    if (context.prompts) {
        drawing.add(Caption{Text::tr("%1 to skip").arg(context.names.name(Control::Fire, 0)),
                            {midField + 188, middle + 94},
                            {14, colour::pale, false, Qt::AlignRight}});
    }
    frame.hud.add(drawing, fadeInOut(talk.ticks, 0, talk.length, 10));
}

SoundCue voiceOf(const Shooter& game)
{
    constexpr int ticksPerSyllable = 5;
    constexpr std::array birdPitches{1.35F, 1.8F, 1.F};
    const Status status = game.status();
    const int tick = game.world().tick;
    if (!status.story || tick % ticksPerSyllable != 0) {
        return {};
    }
    const Talk talk = talkIn(game.world(), status.stage, *status.story);
    if (!talk.pigSpeaks() && !talk.speaks(birdLine)) {
        return {};
    }
    const float pigPitch = talk.exchange.pig == Species::GreatBoar ? 0.45F : 0.7F;
    const float pitch = talk.pigSpeaks() ? pigPitch : birdPitches.at(static_cast<int>(talk.bird.kind));
    return {"talk"_sound, 0.15F, pitch * (1 + 0.1F * swing(tick, 17)), talk.pigSpeaks() ? 0.3F : -0.3F};
}

} // namespace ui::campaign
