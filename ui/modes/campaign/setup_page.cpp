#include "ui/modes/campaign/setup_page.h"

#include "ui/modes/campaign/statistics.h"
#include "ui/text.h"

namespace ui::campaign {

using namespace game::campaign;
using game::Difficulty;
using game::Setup;

CampaignSetupPage::CampaignSetupPage(const SetupContext& context, QWidget* view)
    : ShooterSetupPage(
          context,
          [] {
              return tr("Fly close to the pigs and their shots to fill the meter, then spend it to turn "
                        "those shots into gold.");
          },
          view),
      m_progress(context.progress), m_runs(context.runs)
{
    addChoice({.caption = [] { return tr("Difficulty"); },
               .options = [] { return difficultyNames(Difficulty::Expert); },
               .shown = [](const Setup& chosen) { return static_cast<int>(chosen.difficulty); },
               .choose =
                   [](Setup& chosen, int index) {
                       chosen.difficulty = static_cast<Difficulty>(index);
                       // Easier levels leave some phases out.
                       chosen.set(phaseOption,
                                  game::isValid(chosen) ? chosen.get(phaseOption) : phaseOption.usual);
                   },
               .explanations =
                   [] {
                       return QStringList{
                           tr("Fewer and slower shots, and a shield at each stage. A good place to begin."),
                           tr("The game as it is meant to be played."),
                           tr("Thicker fire, and a phase of each boss that Normal never sees."),
                           tr("The thickest fire, for those who know every stage.")};
                   }});
    if (!online()) {
        addPlayers();
    }
    addCourse();
    addPractice();
    Box& marks = rows().addColumn().setFace(Box::Face::Strip).setPadding(10, 2);
    addClearMarks(marks, m_progress, 18);
    showWhile(marks,
              [this] { return choices().entry == game::Entry::Full && routeOf(choices()) == Route::Stages; });
}

void CampaignSetupPage::addPlayers()
{
    addChoice({.caption = [] { return tr("Players"); },
               .options =
                   [] {
                       return QStringList{tr("One"), tr("Two, together")};
                   },
               .shown = [](const Setup& chosen) { return chosen.players - 1; },
               .choose =
                   [](Setup& chosen, int index) {
                       chosen.players = index + 1;
                       // Partners start out with different birds, so that each finds their own.
                       chosen.seats[1].character =
                           index == 0 ? 0 : (chosen.seats[0].character + 1) % birdKindCount;
                   },
               .explanations =
                   [] {
                       return QStringList{tr("You fly alone."),
                                          tr("A friend flies too, with keys or a second gamepad. You share "
                                             "one score, and can revive each other.")};
                   }});

    addBird(0);
    showWhile(addBird(1), [this] { return choices().players > 1; });
}

void CampaignSetupPage::addCourse()
{
    const auto courses = [this] { return coursesFrom(choices(), m_progress); };
    const auto ofEach = [courses](QString (*word)(const Setup&)) {
        return [courses, word] {
            QStringList texts;
            std::ranges::transform(courses(), std::back_inserter(texts), word);
            return texts;
        };
    };
    addChoice({.caption = [] { return tr("Stages"); },
               .options = ofEach(courseName),
               .shown =
                   [courses](const Setup& chosen) {
                       const std::vector<Setup> all = courses();
                       return static_cast<int>(
                           std::ranges::find_if(
                               all, [&](const Setup& course) { return isSameCourse(course, chosen); }) -
                           all.begin());
                   },
               .choose = [courses](Setup& chosen, int index) { chosen = courses().at(index); },
               .explanations = ofEach([](const Setup& course) {
                   if (course.entry == game::Entry::Practice) {
                       return tr("This stage alone, or one of its fights. R starts it again at once.");
                   }
                   return QStringList{tr("Every stage in turn. Clear it on Normal or above without a retry, "
                                         "and a seventh opens. Whatever you reach can be practised."),
                                      tr("The six bosses, one after another."),
                                      tr("The seventh stage, and the last boss of all.")}
                       .at(course.get(routeOption));
               })});
    showWhile(
        addOption([] { return tr("Story"); }, storyOption,
                  [](int told) { return told == 0 ? tr("Off") : tr("On"); },
                  [] { return tr("A few lines before each boss. Fire skips them."); }),
        [this] { return choices().entry == game::Entry::Full && routeOf(choices()) != Route::BossRush; });
}

void CampaignSetupPage::addPractice()
{
    const auto practising = [this] { return choices().entry == game::Entry::Practice; };
    const auto parts = [this, practising] {
        return practising() ? partsFrom(choices(), m_progress) : std::vector{choices()};
    };
    showWhile(
        addChoice(
            {.caption = [] { return tr("Part"); },
             .options =
                 [this, parts] {
                     QStringList texts;
                     for (const Setup& part : parts()) {
                         texts << partText(part);
                     }
                     return texts;
                 },
             .shown =
                 [parts](const Setup& chosen) {
                     const std::vector<Setup> all = parts();
                     return static_cast<int>(std::ranges::find(all, chosen) - all.begin());
                 },
             .choose = [parts](Setup& chosen, int index) { chosen = parts().at(index); },
             .explanations =
                 [] {
                     return QStringList{tr(
                         "Any fight that you have reached. A phase shows its captures over its attempts.")};
                 }}),
        practising);
    showWhile(addOption([] { return tr("Lives"); }, livesOption, [](int lives) { return numberText(lives); },
                        [] { return tr("Each number of lives has a ranking of its own."); }),
              practising);
    showWhile(addOption([] { return tr("Weapon"); }, weaponOption, weaponName,
                        [] { return tr("It fires beside the bird's own shot."); }),
              practising);
    showWhile(addOption([] { return tr("Weapon level"); }, weaponLevelOption,
                        [](int level) { return level == 0 ? tr("Usual for the stage") : numberText(level); },
                        [] { return tr("How strong the weapon starts."); }),
              practising);
}

QString CampaignSetupPage::partText(const Setup& part)
{
    const BossPhaseId phase = practisedPhase(part);
    if (phase == BossPhaseId::Unnamed) {
        return partName(part);
    }
    if (!m_captures) {
        m_captures = captureCountsOf(m_runs, part);
    }
    const Captures count = m_captures->at(static_cast<int>(phase));
    return QStringLiteral("%1 · %2/%3").arg(partName(part)).arg(count.captured).arg(count.attempted);
}

} // namespace ui::campaign
