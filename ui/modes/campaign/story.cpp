// The Queen has confiscated the dawn, because the birds sing at it. Cardinal longs for a good heroic line,
// Swift is in a hurry, and Owl wants to go to bed. Translators: write your own jokes. A line has about three
// seconds.

#include "ui/modes/campaign/story.h"

#include "ui/modes/campaign/names.h"
#include "ui/text.h"

namespace ui::campaign {
namespace {

using namespace game::campaign;

struct Banter {
    const char* answer;
    const char* lastWord;
};

struct Script {
    const char* greeting;
    std::array<Banter, birdKindCount> banter; ///< In the order of BirdKind.
};

constexpr Script opening{
    QT_TRANSLATE_NOOP("ui::Text", "No more singing at five. I have confiscated the dawn."),
    {{
        {QT_TRANSLATE_NOOP("ui::Text", "You'll get away with this when pigs fly!"),
         QT_TRANSLATE_NOOP("ui::Text", "Look up, dear.")},
        {QT_TRANSLATE_NOOP("ui::Text", "I have been waiting for breakfast for NINE DAYS."),
         QT_TRANSLATE_NOOP("ui::Text", "Kindly do not look at me when you say breakfast.")},
        {QT_TRANSLATE_NOOP("ui::Text", "I go to bed at dawn. I have been up for nine days."),
         QT_TRANSLATE_NOOP("ui::Text", "Try counting pigs. I am sending four thousand.")},
    }}};

constexpr Script extraOpening{
    QT_TRANSLATE_NOOP("ui::Text", "Now you've done it. You have woken Grandfather."),
    {{
        {QT_TRANSLATE_NOOP("ui::Text", "I fear no pig! How big can he be?"),
         QT_TRANSLATE_NOOP("ui::Text", "Sailors navigate by him.")},
        {QT_TRANSLATE_NOOP("ui::Text", "Fine, fine, I'll go. Where does he live?"),
         QT_TRANSLATE_NOOP("ui::Text", "You see the sky? The left half.")},
        {QT_TRANSLATE_NOOP("ui::Text", "I had been asleep for four minutes. Four."),
         QT_TRANSLATE_NOOP("ui::Text", "He had been asleep since the Big Bang. Do run.")},
    }}};

constexpr Script baronScript{
    QT_TRANSLATE_NOOP("ui::Text", "I am the Baron! Eighty dogfights, and not one dog."),
    {{
        {QT_TRANSLATE_NOOP("ui::Text", "Prepare to meet your... Wait. I had a line for this."),
         QT_TRANSLATE_NOOP("ui::Text", "Take your time. I shall shoot while you think.")},
        {QT_TRANSLATE_NOOP("ui::Text", "Nice biplane. Which museum is missing it?"),
         QT_TRANSLATE_NOOP("ui::Text", "None! They think it is being cleaned.")},
        {QT_TRANSLATE_NOOP("ui::Text", "A propeller cannot possibly work in a vacuum."),
         QT_TRANSLATE_NOOP("ui::Text", "Shh! It doesn't know that.")},
    }}};

constexpr Script crusherScript{
    QT_TRANSLATE_NOOP("ui::Text", "Hard hat area! I turn big things into small things."),
    {{
        {QT_TRANSLATE_NOOP("ui::Text", "And I turn big pigs into... sorry pigs!"),
         QT_TRANSLATE_NOOP("ui::Text", "Oof. Who built that joke? It'll all have to come out.")},
        {QT_TRANSLATE_NOOP("ui::Text", "Move! How long will these roadworks take?"),
         QT_TRANSLATE_NOOP("ui::Text", "Two weeks. Same as I told them in 1987.")},
        {QT_TRANSLATE_NOOP("ui::Text", "Do you have a permit for that drill?"),
         QT_TRANSLATE_NOOP("ui::Text", "I had a big one. Now I have lots of small ones.")},
    }}};

constexpr Script sapperScript{
    QT_TRANSLATE_NOOP("ui::Text", "Freeze! I know exactly where most of my mines are."),
    {{
        {QT_TRANSLATE_NOOP("ui::Text", "Ha! Danger is my middle name!"),
         QT_TRANSLATE_NOOP("ui::Text", "NICE TO MEET YOU, DENNIS. SPEAK UP, I DO BOMBS.")},
        {QT_TRANSLATE_NOOP("ui::Text", "Is that you ticking, or me?"),
         QT_TRANSLATE_NOOP("ui::Text", "It's my lunch box. Hang on. Then what did I eat?")},
        {QT_TRANSLATE_NOOP("ui::Text", "May I ask how you lost the eye?"),
         QT_TRANSLATE_NOOP("ui::Text", "Finding one of the others.")},
    }}};

constexpr Script astronomerScript{
    QT_TRANSLATE_NOOP("ui::Text", "The stars foretold your coming. So did the explosions."),
    {{
        {QT_TRANSLATE_NOOP("ui::Text", "And do the stars say that I win?"),
         QT_TRANSLATE_NOOP("ui::Text", "They just say “duck”. Are you a duck?")},
        {QT_TRANSLATE_NOOP("ui::Text", "Skip to the end. What happens?"),
         QT_TRANSLATE_NOOP("ui::Text", "You meet a short, round, handsome stranger.")},
        {QT_TRANSLATE_NOOP("ui::Text", "That is astrology. You are an astronomer."),
         QT_TRANSLATE_NOOP("ui::Text", "Astronomy does not pay for hats like this.")},
    }}};

constexpr Script admiralScript{
    QT_TRANSLATE_NOOP("ui::Text", "Forty years in the navy, and I have never lost a ship!"),
    {{
        {QT_TRANSLATE_NOOP("ui::Text", "Surrender, Admiral! Your goose is cooked!"),
         QT_TRANSLATE_NOOP("ui::Text", "Good heavens. Was he a friend of yours?")},
        {QT_TRANSLATE_NOOP("ui::Text", "I flew round you twice while you said that."),
         QT_TRANSLATE_NOOP("ui::Text", "Hard to port! We shall be facing him by Thursday.")},
        {QT_TRANSLATE_NOOP("ui::Text", "The records say that eleven of them sank."),
         QT_TRANSLATE_NOOP("ui::Text", "And I know exactly where. Not lost.")},
    }}};

constexpr Script queenScript{
    QT_TRANSLATE_NOOP("ui::Text", "Nine lovely lie-ins, and you come here and CHIRP."),
    {{
        {QT_TRANSLATE_NOOP("ui::Text", "Give back the dawn, you... you big ham!"),
         QT_TRANSLATE_NOOP("ui::Text", "Six stages to think, and that is what you brought.")},
        {QT_TRANSLATE_NOOP("ui::Text", "Dawn. Now. I'm double-parked."),
         QT_TRANSLATE_NOOP("ui::Text", "One is not amused. One is, however, heavily armed.")},
        {QT_TRANSLATE_NOOP("ui::Text", "Madam, have you considered earplugs?"),
         QT_TRANSLATE_NOOP("ui::Text", "Ear WHAT? Guards! Why was I not told?")},
    }}};

constexpr Script greatBoarScript{
    QT_TRANSLATE_NOOP("ui::Text", "I AM THE GREAT BOAR. LET ME TELL YOU ABOUT MY YOUTH."),
    {{
        {QT_TRANSLATE_NOOP("ui::Text", "More like the Great BORE! Ha! I finally did one!"),
         QT_TRANSLATE_NOOP("ui::Text", "I FIRST HEARD THAT FROM A TRILOBITE.")},
        {QT_TRANSLATE_NOOP("ui::Text", "Is there a short version?"),
         QT_TRANSLATE_NOOP("ui::Text", "THIS IS THE SHORT VERSION. CHAPTER ONE: HYDROGEN.")},
        {QT_TRANSLATE_NOOP("ui::Text", "Oh, do go on. This might just send me to sleep."),
         QT_TRANSLATE_NOOP("ui::Text", "NOBODY HAS EVER SAID GO ON. I HAVE NOTHING READY.")},
    }}};

/// In the order of the stages.
constexpr std::array bosses{baronScript,   crusherScript, sapperScript,   astronomerScript,
                            admiralScript, queenScript,   greatBoarScript};

} // namespace

Exchange exchangeOf(StoryStatus::Occasion occasion, int stage, BirdKind bird)
{
    const bool opens = occasion == StoryStatus::Occasion::Opening;
    const Script& call = stage == extraStage ? extraOpening : opening;
    const Script& script = opens ? call : bosses.at(stage);
    const Banter& banter = script.banter.at(static_cast<int>(bird));
    return {opens ? Species::Queen : bossOf(stage),
            {Text::tr(script.greeting), Text::tr(banter.answer), Text::tr(banter.lastWord)}};
}

} // namespace ui::campaign
