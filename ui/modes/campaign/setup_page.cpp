#include "ui/modes/campaign/setup_page.h"

#include "game/campaign/milestones.h"
#include "ui/modes/campaign/names.h"

namespace ui::campaign {

using game::Difficulty;
using game::Setup;

CampaignSetupPage::CampaignSetupPage(const SetupContext& context, QWidget* view)
    : SetupPage(
          context,
          [] {
              return tr("Six stages and six bosses, from the night sky to the pigs' mother ship. Any stage "
                        "you reach can be practised.");
          },
          view)
{
    addChoice({.caption = [] { return tr("Difficulty"); },
               .options = [] { return difficultyNames(Difficulty::Expert); },
               .shown = [](const Setup& chosen) { return static_cast<int>(chosen.difficulty); },
               .choose = [](Setup& chosen, int index) { chosen.difficulty = static_cast<Difficulty>(index); },
               .explanations =
                   [] {
                       return QStringList{
                           tr("Fewer and slower shots, and a shield at each stage. A good place to begin."),
                           tr("The game as it is meant to be played."), tr("More shots, and faster ones."),
                           tr("The thickest fire, for those who know every stage.")};
                   }});
    addChoice(
        {.caption = [] { return tr("Players"); },
         .options =
             [] {
                 return QStringList{tr("One"), tr("Two, together")};
             },
         .shown = [](const Setup& chosen) { return chosen.players - 1; },
         .choose = [](Setup& chosen, int index) { chosen.players = index + 1; },
         .explanations =
             [] {
                 return QStringList{
                     tr("You fly alone."),
                     tr("A friend flies the blue bird, with keys or a second gamepad. You share one score.")};
             }});

    const auto routes = [furthestStage = std::max(game::campaign::furthestStage(context.progress),
                                                  context.setup.firstStage)] {
        QStringList names{tr("The whole campaign")};
        for (int stage = 0; stage <= furthestStage; ++stage) {
            names << tr("Practise %1: %2").arg(stage + 1).arg(stageName(stage));
        }
        return names;
    };
    addChoice({.caption = [] { return tr("Stages"); },
               .options = routes,
               .shown =
                   [](const Setup& chosen) {
                       return chosen.entry == game::Entry::Practice ? chosen.firstStage + 1 : 0;
                   },
               .choose =
                   [](Setup& chosen, int index) {
                       chosen.entry = index == 0 ? game::Entry::Full : game::Entry::Practice;
                       chosen.firstStage = std::max(0, index - 1);
                   },
               .explanations =
                   [] {
                       return QStringList{
                           tr("Every stage in turn. You can leave at any time and continue later."),
                           tr("This stage alone, with a ranking of its own.")};
                   }});
}

} // namespace ui::campaign
